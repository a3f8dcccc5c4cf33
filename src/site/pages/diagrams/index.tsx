import type { Page } from '../../page.ts';
import { PuzzleFields } from '../../puzzle/puzzle-fields.tsx';
import { FailureAlert } from '../../puzzle/solver/failure.tsx';
import { Alert } from '../../ui/alert.tsx';
import { Choices } from '../../ui/choices.tsx';
import { Icon } from '../../ui/icon.tsx';
import { PlayerControls } from '../../ui/player/controls.tsx';
import { Stage } from '../../ui/player/stage.tsx';
import { Select } from '../../ui/select.tsx';
import { Arithmetic } from './arithmetic.tsx';
import { type Draft, LAYOUTS, RULE_NAMES, SHOWS, SOURCES, TOPICS } from './draft.ts';
import { Exports } from './exports.tsx';
import { Look } from './look.tsx';
import { OwnWorking } from './own-working.tsx';
import { Solutions } from './solutions.tsx';
import { useDiagram } from './use-diagram.ts';
import './diagrams.css';

const DiagramsPage: Page = ({ query }) => {
  const diagram = useDiagram(query);
  const { draft, subject, spec, drawing, share, faults, edit } = diagram;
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
              <button type="button" class="primary" onClick={() => diagram.roll(draft.rules)}>
                <Icon name="dice" />
                Roll a deal
              </button>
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
              <OwnWorking draft={draft} verdict={diagram.verdict} onText={(working) => work({ working })} />
            )}
          </>
        ) : (
          <Arithmetic
            text={draft.expression}
            fault={diagram.arithmeticFault}
            onText={(expression) => edit({ expression })}
          />
        )}
        <Look draft={draft} steps={subject?.steps ?? 0} onEdit={edit} />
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
