import { store } from '../../../storage/store.ts';
import { notify } from '../../../ui/announcements.tsx';
import { download } from '../../../ui/download.ts';
import { Button } from '../../../ui/icon.tsx';
import { StoreFiles } from '../../../ui/store-files.tsx';
import type { Game, History } from '../records/collections.ts';
import { choices } from '../records/collections.ts';
import { historySubset } from '../records/histories.ts';
import { log } from '../records/log.ts';
import { historyCSV } from '../records/spreadsheet.ts';
import { gamesInWords } from './wording.ts';

const FILE_NAME = 'turtleboard-make24';

/** Save, load and CSV, each noted in the log. */
export function Files({ history, games }: { history: History; games: Game[] }) {
  function saveCSV() {
    download(`${FILE_NAME}.csv`, 'text/csv', historyCSV(games));
    notify(`Saved ${FILE_NAME}.csv.`);
    log(history.id, `History saved as CSV: ${gamesInWords(games.length)}`);
  }
  async function logLoading(news: string) {
    // Loading may have opened the file's own history.
    const open = await store.get(choices, 'history');
    log(open?.id === 'history' ? open.value : history.id, `History loaded from a file. ${news}`);
  }
  return (
    <div class="stack">
      <p>
        A file of <b>{history.name}</b> holds its games of both modes, its paused games and its log. Loading a file
        removes nothing.
      </p>
      <StoreFiles
        name={FILE_NAME}
        subset={() => historySubset(history.id)}
        onSaved={() => log(history.id, `History saved to a file: ${gamesInWords(games.length)}`)}
        onLoaded={logLoading}
      />
      <Button onClick={saveCSV} disabled={games.length === 0}>
        Save as CSV
      </Button>
    </div>
  );
}
