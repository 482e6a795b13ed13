import { HttpClient } from '@actions/http-client'
import { fetch, type RequestInit } from 'undici'

const client = new HttpClient()

/** `fetch` that obeys `https_proxy` and `no_proxy`, host by host: the API and the logs are on different ones. */
export const fetchThroughProxy = ((url: string, options?: RequestInit) =>
  fetch(url, {
    ...options,
    dispatcher: client.getAgentDispatcher(url),
  })) as unknown as typeof globalThis.fetch
