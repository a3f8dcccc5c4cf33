import type { Verdict } from '../../../numbers/working/check-working.ts';
import { PuzzleFields } from '../../puzzle/puzzle-fields.tsx';
import { FailureAlert } from '../../puzzle/solver/use-solver.tsx';
import { WorkingField } from '../../puzzle/working-field.tsx';
import type { Page } from '../../ui/address.ts';
import { Alert, Button, Choices, Select } from '../../ui/controls.tsx';
import { PlayerControls } from '../../ui/player/controls.tsx';
import { Stage } from '../../ui/player/stage.tsx';
import { Appearance } from './appearance.tsx';
import { type Draft, LAYOUTS, RULE_NAMES, SHOWS, SOURCES, TOPICS } from './draft.ts';
import { Exports } from './exports.tsx';
import { Solutions } from './solutions.tsx';
import { useDiagram } from './use-diagram.ts';
import './diagrams.css';

const HOW_TO_TYPE =
  'Use + − × ÷ and brackets, or * and /. Type a power as 2^3, a fraction as 3/4 and a mixed number as 1\u00a01/2.';

const DiagramsPage: Page = ({ query }) => {
  const diagram = useDiagram(query);
  const { draft, subject, spec, drawing, share, faults, verdict, arithmeticFault, edit } = diagram;
  const palette = draft.palette === 'auto' ? undefined : draft.palette;
  const isPuzzle = draft.topic === 'puzzle';
  /** A deal shows no working, so turning to one turns to the tree. */
  const work = (changes: Partial<Draft>) => edit({ ...changes, show: draft.show === 'deal' ? 'tree' : draft.show });

  return (
    <div class="diagrams">
      <h1 class="unseen">Diagrams of puzzles and arithmetic</h1>
      <div class="easel">
        <Choices
          label="Picture"
          names={(isPuzzle ? SHOWS : LAYOUTS) as typeof SHOWS}
          value={draft.show}
          onChoose={(show) => edit({ show })}
        />
        <div class="frame">
          <div class={`sheet ${draft.palette}`}>
            {drawing ? (
              <Stage drawing={drawing} cue={diagram.cue} palette={palette} onPlayer={diagram.setPlayer} />
            ) : (
              <p>Solving…</p>
            )}
            {spec && spec.show !== draft.show && <p>This is the deal, until there is a {draft.source} to draw.</p>}
          </div>
        </div>
        {drawing && <PlayerControls player={diagram.player} drawing={drawing} hasPageKeys />}
      </div>
      <div class="panel card">
        <Alert message={diagram.linkFault} />
        <Choices label="Topic" names={TOPICS} value={draft.topic} onChoose={(topic) => work({ topic })} />
        {isPuzzle ? (
          <>
            <PuzzleFields text={draft} faults={faults} onText={edit} />
            <div class="row dealer">
              <Select aria-label="Rules" names={RULE_NAMES} value={draft.rules} onChoose={(rules) => edit({ rules })} />
              <Button icon="dice" class="primary" onClick={() => diagram.roll(draft.rules)}>
                Roll a deal
              </Button>
            </div>
            <Choices
              label="What to draw"
              names={SOURCES}
              value={draft.source}
              onChoose={(source) => work({ source })}
            />
            {draft.source === 'solution' && diagram.failure ? (
              <FailureAlert failure={diagram.failure} />
            ) : draft.source === 'solution' ? (
              <Solutions
                solutions={faults.tiles || faults.target ? [] : diagram.solutions}
                text={draft.solution}
                chosen={diagram.chosen}
                error={faults.solution}
                onText={(solution) => work({ solution })}
              />
            ) : (
              <div class="own">
                <WorkingField
                  label="Working"
                  text={draft.working}
                  verdict={verdict}
                  onText={(working) => work({ working })}
                />
                <p class="hint" role="status">
                  {remarkOn(verdict)}
                </p>
              </div>
            )}
          </>
        ) : (
          <div class="own">
            <WorkingField
              label="Expression"
              text={draft.expression}
              verdict={arithmeticFault && { valid: false, ...arithmeticFault }}
              onText={(expression) => edit({ expression })}
            />
            <p class="hint">{HOW_TO_TYPE}</p>
          </div>
        )}
        <Appearance draft={draft} steps={subject?.steps ?? 0} onEdit={edit} />
        {spec && drawing && share && (
          <Exports
            draft={draft}
            spec={spec}
            drawing={drawing}
            step={diagram.stillStep}
            player={diagram.player}
            link={share}
          />
        )}
      </div>
    </div>
  );
};

export default DiagramsPage;

function remarkOn(verdict?: Verdict): string {
  if (!verdict) return 'Join the tiles with + − × ÷ and brackets, or write a step on each line. * and / work too.';
  if (!verdict.valid) return '';
  return verdict.exact ? 'That is the target.' : 'That is legal, but it is not the target.';
}
