export const RELAY_COMMAND = "relay-conversations";

/** In the MCP server's environment, the coding agent whose task lists are relayed. */
export const RELAY_VARIABLE = "ASKTHREAD_RELAY";
