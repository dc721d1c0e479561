import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import type { Controls } from '../input/screen.js';
import { addDesktopTools } from './desktop-tools.js';

const INSTRUCTIONS =
  'These tools work a Linux desktop. Take a screenshot to see it, and another to see what an action did. Work counts only once it is saved.';

/** An MCP server with the desktop's tools and no others. Each connection needs one of its own. */
export function desktopServer(controls: Controls): McpServer {
  const server = new McpServer({ name: 'desktop', version: '1.0.0' }, { instructions: INSTRUCTIONS });
  addDesktopTools(server, controls);
  return server;
}
