import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { ReaError } from '../../kernel/errors.js';

export function said(text: string): CallToolResult {
  return { content: [{ type: 'text', text }] };
}

/** A failure is a result too, so that the model reads the remedy. */
export async function orFailure(work: () => Promise<CallToolResult>): Promise<CallToolResult> {
  try {
    return await work();
  } catch (error) {
    const code = error instanceof ReaError ? error.code : 'internal_error';
    return { ...said(`Error (${code}): ${(error as Error).message}`), isError: true };
  }
}
