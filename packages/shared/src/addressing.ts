// Free of zod, so that a client can use these without loading any schema.

/** In a route, this stands for the caller's own company; for a person in several, the first they joined. */
export const CURRENT_COMPANY = "current";
