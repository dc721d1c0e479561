// The package has no types of its own. protocol.ts describes the part that rea uses.
declare module 'x11' {
  const library: unknown;
  export default library;
}
