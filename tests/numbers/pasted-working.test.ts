import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatExpression } from '../../src/numbers/expression.ts';
import { checkWorking } from '../../src/numbers/working/check-working.ts';
import { plainText } from '../../src/numbers/working/plain-text.ts';

const countdown = { tiles: [75, 9, 3, 3, 4, 50], target: 706 };
const make24 = (...tiles) => ({ tiles, target: 24, rules: 'make24' });
const eights = make24(3, 3, 8, 8);
const hand = make24(2, 3, 5, 9);

function expectRead(puzzle, text, expression) {
  const verdict = checkWorking(puzzle, text);
  expect(verdict.valid ? formatExpression(verdict.expression) : verdict.message).toBe(expression);
}

describe('(75 + 3) × 9 + 4', () => {
  test.each([
    '(75 + 3) x 9 + 4\n78 x 9 + 4\n702 + 4\n706',
    '(75 + 3) x 9 + 4 = 78 x 9 + 4\n702 + 4 = 706',
    '(75 + 3) x 9\n675 + 27\n+ 4',
    '$\\left(75 + 3\\right) \\times 9 + 4 = \\boxed{706}$',
    '\\[\n\\Bigl[75 + 3\\Bigr]\\,\\cdot\\,9 + 4\n\\]',
    '$$75 + 3 = 78$$ $$(78) \\times 9 + 4$$',
    '1. \\(75 + 3 = 78\\)\n2. \\(78 \\times 9 + 4 = \\mathbf{706}\\)',
    '\\(75 + 3\\)\n\\(\\times 9 \\Rightarrow 702 + 4\\)',
    '\\(75 + 3\\) \\* 9 \\+ 4',
    '\\[\\begin{aligned}\n75 + 3 &= 78 \\\\[2pt]\n78 \\times 9 &= 702 \\\\\n702 + 4 &= 706\n\\end{aligned}\\]',
    '\\begin{align*} & \\left\\{75 + 3\\right\\} \\times 9 + 4 \\\\ &= 702 + 4 \\end{align*}',
    '$\\text{Answer: } (75 + 3) \\times 9 + 4$',
    '**(75 + 3)*9 + 4** = __706__',
    'Round 2: (75 + 3) x 9 + 4',
    '*Answer:* *(75 + 3) x 9 + 4*',
    '`(75 + 3) * 9 + 4`',
    '```text\r\n75 + 3 = 78\r\n78 * 9 + 4\r\n```',
    '> (75 + 3) x 9 + 4',
    '* (75 + 3) x 9 + 4',
    '- (75 + 3) x 9 + 4 = 706',
    '## Solution\n**Steps:**\n- 75 + 3 = **78**\n- 78 x 9 + 4\n\n**Final answer:**706',
    '### Step 1\n75 + 3\n**Step 2**: 78 x 9 + 4\nTherefore, the answer is: 706',
    "Here's my working: (75 + 3) x 9 + 4",
    'Method 2: (75 + 3) x 9 + 4',
    '75 + 3 = 78 (left: 78 9 3 4 50)\n78 x 9 = 702 + 4 = 706 (left: 3,50,706)',
  ])('%j', (text) => expectRead(countdown, text, '(75 + 3) × 9 + 4'));
});

describe('8 ÷ (3 − 8 ÷ 3)', () => {
  test.each([
    '8 / (3 - 8/3)\n8 / (9/3 - 8/3)\n8 / (1/3)\n8 x 3\n24',
    '8 / 3 = 2 2/3\n3 - 2 2/3 = 1/3\n8 ÷ 1/3 = 24',
    '8 ÷ 3 = 2⅔, 3 − 2 ⅔ = ⅓, 8 ÷ ⅓',
    '\\dfrac{8}{3 - \\frac83} = 24',
    '8 \\div 3 = 2\\frac{2}{3} \\\\ 3 - \\frac{8}{3} = \\tfrac{1}{3} \\\\ 8 \\div \\frac{1}{3}',
    '8 / 3 = 8/3 (left: 3 8 2 2/3)\n3 - 8/3 = 1/3 (left: 8 1/3)\n8 / (1/3) = 24 (left: 24)',
    '8 / 3 = 2⅔ \\quad \\text{(left: 3, 8, 2⅔)} \\\\ 3 - 2⅔ (left: 8, \\frac{1}{3}) \\\\ 8 / ⅓',
  ])('%j', (text) => expectRead(eights, text, '8 ÷ (3 − 8 ÷ 3)'));
});

test.each([
  ' [left: 4, 3, 2]',
  ', remaining: 2, 3 and 4.',
  ' -> Numbers left: [2, 3, 4]',
  '\nRemaining numbers are {2, 3, 4}',
  ' (2, 3 and 4 left)',
  ' — leaving 2 3 4;',
])('the note %j', (note) => expectRead(hand, `9 - 5 = 4${note}\n4 x 2 x 3`, '(9 − 5) × 2 × 3'));

test.each([
  [make24(1, 4, 6, 8), '(8 - 4) x 6 x 1\n4 x 6', '(8 − 4) × 6 × 1'],
  [make24(1, 5, 12, 6), '1 - 5 = -4 (left: -4 Q 6)\n6 - Q = -6\n-4 x -6', '(1 − 5) × (6 − 12)'],
  [make24(3, 3, 8, 8), '8/3 - 3 = -\\frac{1}{3}\n+ 8', '8 ÷ 3 − 3 + 8'],
  [countdown, '75 \\times 50 = 3{,}750 (left: 3,750 9 3 3 4)', '75 × 50'],
  [countdown, '75 + 3 + 4 - 3\n75 + 4', '75 + 4'],
  [countdown, '75 *3* 4', '75 × 3 × 4'],
  [countdown, '75 + 3\n- 4 = 74', '75 + 3 − 4'],
])('%j reads %j', expectRead);

test.each([
  [hand, '(9 - 5) x 2 x 3\n«4» x 7\n24', 'not-a-tile', 'Nor does this simplify the line above, which is 24.'],
  [hand, '(9 - 5) x 2 x 3\n4 x 6\n«25»', 'not-a-tile', '25 is not one of the tiles'],
  [hand, '(9 - 5) x 2 x 3\n4 x 6 = «25»', 'wrong-result', '4 x 6 is 24, not 25.'],
  [hand, '(9 - 5) x 2 x 3\n(«1» + 1 = 4) x 6', 'not-a-tile', '1 is not one of the tiles'],
  [hand, '(9 - 5) x 3 x («5» - 3)\n4 x 6', 'tile-reused', 'another 5'],
  [countdown, '75 + 3\n78 x «1»', 'not-a-tile', '1 is not one of the tiles'],
  [countdown, '75 + 3 + 4 = 82\n«41» x 2', 'not-a-tile', '41 is not one of the tiles'],
  [hand, '9 - 5 = 4 «(left: 2 3 5)»', 'wrong-result', 'What is left here is 2, 3, 4.'],
  [hand, '9 - 5 = 4 «(left: 2 3)»', 'wrong-result', 'What is left here is 2, 3, 4.'],
  [hand, '9 - 5 = 4 «(left: 2 3 4 4)»', 'wrong-result', 'What is left here is 2, 3, 4.'],
  [hand, '9 - 5 = 4\n2 x 3 = 6, «remaining: 9 5 6»\n4 x 6', 'wrong-result', 'What is left here is 4, 6.'],
  [hand, '9 - 5 = 4 «(left: 2 x 3, 4)»', 'syntax', 'can list only numbers'],
  [eights, '8 / 3 = «2 1/3»', 'wrong-result', '8 / 3 is 8/3, not 2 1/3.'],
  [eights, '8 x «3 3/8»', 'not-a-tile', 'not one of the tiles'],
  [eights, '8 + «3 8/3»', 'syntax', 'must be less than 1'],
  [countdown, '«75 3»/4', 'syntax', 'no sign between 75 and 3'],
  [countdown, '«4\\frac»{75}{3}', 'syntax', 'no sign between 4 and \\frac'],
  [countdown, '$«\\frac{75}{50}» \\times 4$', 'fraction', '75 ÷ 50 is not a whole number'],
  [countdown, '\\frac{75«}»', 'syntax', 'A number is missing'],
  [countdown, '75 + «-\\frac{9}»{3}', 'syntax', 'A minus sign needs a number before it.'],
  [countdown, '$75 «\\times»$', 'syntax', 'A number is missing after "\\times".'],
  [countdown, '**Answer:** $75 \\times 9 + «9»$', 'tile-reused', 'only one 9'],
  [countdown, '$«\\sqrt»{9}$', 'syntax', 'Powers and roots'],
  [countdown, '3«**»3', 'syntax', 'Powers'],
  [countdown, '(3)«**»(3)**(4)', 'syntax', 'Powers'],
  [countdown, '3 «**» 3 ** 4', 'syntax', 'Powers'],
  [countdown, '75 «\\approx» 75', 'syntax', '"\\approx" is not a number or a sign.'],
  [countdown, '75 \\text{ «halved»}', 'syntax', '"halved" is not'],
  [countdown, '«Double»: 75', 'syntax', '"Double" is not'],
  [countdown, '«$»75 + 3', 'syntax', '"$" is not'],
  [countdown, '(75) «&» (3)', 'syntax', '"&" is not'],
  [countdown, '75 «~»~+ 3~~', 'syntax', '"~" is not'],
  [countdown, '75 x 9\n«>» 50', 'syntax', '">" is not'],
  [countdown, '«- 4» + 75', 'syntax', 'A minus sign needs a number before it.'],
])('%j refuses %j', (puzzle, marked, reason, words) => {
  const [from, to] = [marked.indexOf('«'), marked.indexOf('»') - 1];
  const message = expect.stringContaining(words);
  expect(checkWorking(puzzle, marked.replace(/[«»]/g, ''))).toEqual({ valid: false, reason, message, from, to });
});

test('any jumble of marks gets a verdict, and no character moves', () => {
  const latex = ['\\frac', '\\(', '\\)', '\\\\', '\\text{', '\\boxed{', '\\left(', '\\times', '$$'];
  const piece = fc.constantFrom(...'3380/-={}()$`*& \n⅔,', ...latex, '**', '(left: ', 'left', 'Answer:', ' 1/3');
  const property = fc.property(fc.string({ unit: piece, maxLength: 12 }), (text) => {
    expect(plainText(text)).toHaveLength(text.length);
    const verdict = checkWorking(eights, text);
    if (!verdict.valid) expect(verdict.from >= 0 && verdict.from <= verdict.to && verdict.to <= text.length).toBe(true);
  });
  fc.assert(property, { seed: 3, numRuns: 4000 });
});
