/** What a draft holds until its author writes a prompt. The export refuses it. */
export const PLACEHOLDER_PROMPT = 'TODO: write what the user asks for.';
