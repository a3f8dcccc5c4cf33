export { HistoryChooser } from './chooser.tsx';
export { HistoryView } from './view.tsx';
