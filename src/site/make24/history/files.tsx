import { useState } from 'preact/hooks';
import { notify } from '../../parts/announcements.tsx';
import { download } from '../../parts/download.tsx';
import { StoreFiles } from '../../store/store-files.tsx';
import { describeImport } from '../../store/transfer.ts';
import { type Game, type History, historyCSV, historySubset, log, useHistories } from '../records/index.ts';
import { HistoryList } from './chooser.tsx';
import { gamesInWords } from './wording.ts';

const FILE_NAME = 'turtleboard-make24';

/** Save, load and CSV, each noted in the log. */
export function Files({ history, games }: { history: History; games: Game[] }) {
  const histories = useHistories();
  const [hasLoaded, setLoaded] = useState(false);
  function saveCSV() {
    download(`${FILE_NAME}.csv`, 'text/csv', historyCSV(games));
    notify(`Saved ${FILE_NAME}.csv.`);
    log(history.id, `History saved as CSV: ${gamesInWords(games.length)}`);
  }
  return (
    <div class="stack">
      <p>A saved file holds this history's games of both modes, its paused games and its log. Loading only adds.</p>
      <StoreFiles
        name={FILE_NAME}
        subset={() => historySubset(history.id)}
        onSaved={() => log(history.id, `History saved to a file: ${gamesInWords(games.length)}`)}
        onLoaded={(report) => {
          setLoaded(true);
          log(history.id, `History loaded from a file. ${describeImport(report)}`);
        }}
      />
      {hasLoaded && histories && histories.all.length > 1 && (
        <div>
          <p>Loaded games stay in the history that they were saved from.</p>
          <HistoryList {...histories} />
        </div>
      )}
      <button type="button" onClick={saveCSV} disabled={games.length === 0}>
        Save as CSV
      </button>
    </div>
  );
}
