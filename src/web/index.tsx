import { render } from 'preact'
import { DATA_ELEMENT_ID, type PageData } from '../render/html.js'
import { Intake } from './intake.js'
import { ReportView } from './report-view.js'

const embedded = document.getElementById(DATA_ELEMENT_ID)?.textContent
const page = embedded ? <ReportView {...(JSON.parse(embedded) as PageData)} /> : <Intake />
render(page, document.body.appendChild(document.createElement('main')))
