// The only file that knows Univer. Its interpreter runs alone here, without the plugins that schedule a recalculation.
import type * as Core from '@univerjs/core';
import type * as Formulas from '@univerjs/engine-formula';
import { lazyLibrary } from '../../libraries.js';
import type { Position } from '../addresses.js';
import { isError, type Value } from '../values.js';

const core = lazyLibrary<typeof Core>('@univerjs/core');
const formulas = lazyLibrary<typeof Formulas>('@univerjs/engine-formula');

export const ENGINE_LIBRARIES = ['@univerjs/core', '@univerjs/engine-formula'];

const [NUMBER, BOOLEAN, TEXT] = [2, 3, 1];

interface Services {
  lexer: Formulas.Lexer;
  builder: Formulas.AstTreeBuilder;
  interpreter: Formulas.Interpreter;
  config: Formulas.IFormulaCurrentConfigService;
  runtime: Formulas.IFormulaRuntimeService;
  functions: Formulas.IFunctionService;
}

let started: Services | undefined;
let units = 0;
let loaded: Engine | undefined;

function services(): Services {
  if (started) return started;
  const [{ Univer, LogLevel, UniverInstanceType }, library] = [core(), formulas()];
  const univer = new Univer({ logLevel: LogLevel.SILENT });
  univer.registerPlugin(library.UniverFormulaEnginePlugin);
  // The plugin registers its functions when the first unit appears.
  univer.createUnit(UniverInstanceType.UNIVER_SHEET, { id: 'boot' });
  const injector = univer.__getInjector();
  return (started = {
    lexer: injector.get(library.Lexer),
    builder: injector.get(library.AstTreeBuilder),
    interpreter: injector.get(library.Interpreter),
    config: injector.get(library.IFormulaCurrentConfigService),
    runtime: injector.get(library.IFormulaRuntimeService),
    functions: injector.get(library.IFunctionService),
  });
}

export function knowsFunction(name: string): boolean {
  return services().functions.hasExecutor(name);
}

/** What a formula calls the sheet with this index. */
export function engineSheet(index: number): string {
  return `sheet_${index}`;
}

/** Cells for formulas to read. Univer caches each range that it reads, so a cell is set before that and never again. */
export class Engine {
  private readonly unit = `unit${++units}`;
  private readonly cells: Core.ObjectMatrix<Core.ICellData>[];
  private readonly parsed = new Map<string, { node: Formulas.BaseAstNode; at: Position }>();

  /** Whole rows and columns end at `size`. */
  constructor(
    sheets: number,
    private readonly size: { rowCount: number; columnCount: number },
  ) {
    this.cells = Array.from({ length: sheets }, () => new (core().ObjectMatrix)<Core.ICellData>());
  }

  set(sheet: number, { row, column }: Position, value: Value): void {
    if (value !== null) this.cells[sheet]?.setValue(row, column, cellData(value));
  }

  hasParsed(pattern: string): boolean {
    return this.parsed.has(pattern);
  }

  /** The result's rows, of which most formulas have one with one value. Undefined when the formula can't be read. */
  evaluate(formula: string, sheet: number, { row, column }: Position, pattern?: string): Value[][] | undefined {
    const { lexer, builder, interpreter, config, runtime } = services();
    if (loaded !== this) this.load();
    config.setExecuteUnitId(this.unit);
    config.setExecuteSubUnitId(engineSheet(sheet));
    runtime.setCurrent(row, column, this.size.rowCount, this.size.columnCount, engineSheet(sheet), this.unit);
    try {
      // The copies of a formula, which have one `pattern`, run as its first does from a little further off.
      const first = pattern === undefined ? undefined : this.parsed.get(pattern);
      const node = first?.node ?? builder.parse(lexer.treeBuilder(`=${formula}`) as Formulas.LexerNode);
      if (!node) return undefined;
      const { at } = first ?? { at: { row, column } };
      if (!first && pattern !== undefined) this.parsed.set(pattern, { node, at });
      return rowsOf(interpreter.execute({ node, refOffsetX: column - at.column, refOffsetY: row - at.row }));
    } catch {
      return undefined;
    }
  }

  private load(): void {
    const { config, runtime } = services();
    const sheets = this.cells.map(
      (cellData, index) => [engineSheet(index), { cellData, ...this.size, rowData: {}, columnData: {} }] as const,
    );
    runtime.reset();
    config.load({
      allUnitData: { [this.unit]: Object.fromEntries(sheets) },
      unitSheetNameMap: { [this.unit]: Object.fromEntries(sheets.map(([name]) => [name, name])) },
      unitStylesData: {},
      formulaData: {},
      arrayFormulaCellData: {},
      arrayFormulaRange: {},
      forceCalculate: false,
      dirtyRanges: [],
      dirtyNameMap: {},
      dirtyDefinedNameMap: {},
      dirtyUnitFeatureMap: {},
      dirtyUnitOtherFormulaMap: {},
      clearDependencyTreeCache: {},
      excludedCell: {},
    });
    // eslint-disable-next-line @typescript-eslint/no-this-alias -- Univer has one current unit, and this notes whose it is.
    loaded = this;
  }
}

function cellData(value: Exclude<Value, null>): Core.ICellData {
  if (isError(value)) return { v: value.error.startsWith('#') ? value.error : '#VALUE!', t: TEXT };
  if (typeof value === 'boolean') return { v: Number(value), t: BOOLEAN };
  return { v: value, t: typeof value === 'number' ? NUMBER : TEXT };
}

function rowsOf(result: Formulas.FunctionVariantType): Value[][] {
  const value = result.isReferenceObject()
    ? (result as Formulas.BaseReferenceObject).toArrayValueObject()
    : (result as Formulas.BaseValueObject);
  const rows = value.isArray() ? value.getArrayValue() : [[value]];
  return rows.map((row) =>
    row.map((one) => {
      if (!one || one.isNull()) return 0;
      return one.isError() ? { error: String(one.getValue()) } : one.getValue();
    }),
  );
}
