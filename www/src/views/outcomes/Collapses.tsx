import type { Analysis, Issue } from 'slotmath';
import { say } from '../../i18n';
import { Callout } from '../../ui/Problems';

/** The solver's warnings of odds that it moved more than a hundredfold. */
export const collapsesOf = ({ issues }: Analysis): Issue[] => issues.filter(({ code }) => code === 'OUTCOME_COLLAPSED');

/** Shows those warnings before the weights are applied. A long list scrolls, so that the table stays in view. */
export function Collapses({ issues }: { issues: Issue[] }) {
  if (issues.length === 0) return null;
  return (
    <div style="max-height: 30vh; margin-top: 6px; overflow-y: auto" data-testid="collapses">
      <Callout tone="warning">
        {issues.map((issue) => (
          <div key={issue.path}>{say(issue)}</div>
        ))}
      </Callout>
    </div>
  );
}
