/** Searches and sorts the HTML report. Its source is put in the page, so it can use nothing outside itself. */
export function addControls(): void {
  const [form, body] = [document.forms[0], document.getElementsByTagName('tbody')[0]];
  const [status, list] = ['[role=status]', '#students'].map((name) => document.querySelector(name) as HTMLElement);
  const students = [...body.rows].map((row, i) => {
    const article = list.children[i] as HTMLElement;
    const parts = article.querySelectorAll('bdi, header b, p, .note-error li, .note-warning li');
    return { row, article, text: fold([...parts].map((part) => part.textContent).join(' ')) };
  });

  /** So that "jose" finds José. */
  function fold(text: string): string {
    return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  }

  form.onsubmit = () => false;
  form.oninput = () => {
    const [words, verdict] = [fold(form.words.value).split(/\s+/), form.verdict.value];
    for (const { row, article, text } of students) {
      const fits = (!verdict || row.dataset.verdict === verdict) && words.every((word) => text.includes(word));
      row.hidden = article.hidden = !fits;
    }
    const { length } = students.filter(({ row }) => !row.hidden);
    status.textContent = length < students.length ? `Showing ${length} of ${students.length}.` : '';
  };

  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const headings = [...document.querySelectorAll('thead th')];
  for (const [column, heading] of headings.entries()) {
    const keyOf = ({ cells }: HTMLTableRowElement) => cells[column].dataset.key ?? cells[column].textContent;
    heading.addEventListener('click', () => {
      const order = heading.getAttribute('aria-sort');
      // Those with the most warnings come first, as those with the worst verdict do.
      const sign = (order ? order === 'ascending' : heading.textContent === 'Warnings') ? -1 : 1;
      for (const other of headings) other.removeAttribute('aria-sort');
      heading.setAttribute('aria-sort', sign > 0 ? 'ascending' : 'descending');
      students.sort((a, b) => sign * compare(keyOf(a.row), keyOf(b.row)));
      body.append(...students.map(({ row }) => row));
      list.append(...students.map(({ article }) => article));
    });
  }
}
