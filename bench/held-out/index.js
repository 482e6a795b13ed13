// Invented pull requests, each with the plans of its units. The odd units are model-labelled: a unit is odd
// if a platform engineer who saw only the plans, side by side and as text, would stop at it.
import chatterloom from './estates/chatterloom.js'
import cogsparrow from './estates/cogsparrow.js'
import deedwright from './estates/deedwright.js'
import emberwick from './estates/emberwick.js'
import fennelgrid from './estates/fennelgrid.js'
import forkbeam from './estates/forkbeam.js'
import inkthorn from './estates/inkthorn.js'
import larchmere from './estates/larchmere.js'
import norrvale from './estates/norrvale.js'
import pennywhin from './estates/pennywhin.js'
import quayfold from './estates/quayfold.js'
import skerrywing from './estates/skerrywing.js'
import slatebrook from './estates/slatebrook.js'
import tramlark from './estates/tramlark.js'
import voltmoor from './estates/voltmoor.js'
import woolgather from './estates/woolgather.js'

export const ESTATES = [
  chatterloom,
  cogsparrow,
  deedwright,
  emberwick,
  fennelgrid,
  forkbeam,
  inkthorn,
  larchmere,
  norrvale,
  pennywhin,
  quayfold,
  skerrywing,
  slatebrook,
  tramlark,
  voltmoor,
  woolgather,
]
