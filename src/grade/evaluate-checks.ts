import {
  Refusal,
  type Baselines,
  type Check,
  type CheckKind,
  type CheckResult,
  type Documents,
  type Grading,
  type Registry,
} from '../kernel/index.js';
import { withPlainReason } from './plain-reasons.js';

export function kindOf(registry: Registry, check: Check): CheckKind {
  const kind = registry.find('checkKind', check.kind);
  if (kind) return kind;
  const known = registry.all('checkKind').map(({ name }) => name);
  throw new Refusal(
    'unknown_check_kind',
    `No check kind is named "${check.kind}". Use one of ${known.join(', ')}, or load its plugin with --plugin.`,
  );
}

export function checkId(check: Check, index: number): string {
  return check.id ?? `check-${index + 1}`;
}

export function explainCheck(registry: Registry, check: Check): string {
  return kindOf(registry, check).explain(check, (nested) => explainCheck(registry, nested));
}

export async function evaluateChecks(
  registry: Registry,
  checks: readonly Check[],
  attempt: Documents,
  baselines: Baselines & Pick<Grading, 'guard'>,
): Promise<CheckResult[]> {
  const against = (shown: Documents): Grading => {
    const own: Grading = {
      ...baselines,
      demonstration: shown,
      attempt,
      evaluate: async (check, other) =>
        withPlainReason(await kindOf(registry, check).evaluate(check, other ? against(other) : own), check, own),
    };
    return own;
  };
  const grading = against(baselines.demonstration);
  const results: CheckResult[] = [];
  for (const [index, check] of checks.entries())
    results.push({ id: checkId(check, index), ...(await grading.evaluate(check)) });
  return results;
}
