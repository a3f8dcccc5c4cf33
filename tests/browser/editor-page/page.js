import { h, render } from 'preact';
import '../../../src/site/style.css';
import '../../../src/editor/editor.css';
import { Editor } from '../../../src/editor/editor.tsx';

window.props = { docKey: 'first', value: '', onChange: (value) => window.show({ value }) };
window.show = (changes) => render(h(Editor, Object.assign(window.props, changes)), document.querySelector('#editor'));
window.show({});
