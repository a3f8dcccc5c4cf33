/** One row of a table, and how many lines it takes. */
interface Cells {
  cells: string[];
  height: number;
}

/** Splits text into rows of cells, where a cell in double quotes may hold separators and line breaks. */
export function* cellsOf(text: string, separator: string): Generator<Cells> {
  const cell = new RegExp(` *(?:"([^"]*(?:""[^"]*){0,99})" *(?=[${separator}\n]|$)|([^${separator}\n]*))(.|\n|$)`, 'y');
  let row: Cells = { cells: [], height: 1 };
  for (let match = cell.exec(text); match; match = cell.exec(text)) {
    const [, quoted, bare, end] = match;
    // Markdown's emphasis, Python's quotes and a spreadsheet's ="2" are no part of a value.
    row.cells.push((quoted ?? bare).trim().replace(/^(?:=?"|['`*_]{1,2})([^"'`*_]*)["'`*_]{1,2}$/, '$1'));
    if (quoted) row.height += quoted.split('\n').length - 1;
    if (end === separator) continue;
    yield row;
    if (end === '') return;
    row = { cells: [], height: 1 };
  }
}
