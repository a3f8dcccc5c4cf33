// Three ages of one plant, an L-system: `save` and `restore` bring the turtle back to each fork.
import { draw, type Turtle } from 'turtleboard';

// F is a step and X is a bud. + and - are turns, and a branch is in [ ].
const rules: Record<string, string> = { X: 'F[+X]F[-X][X]', F: 'FF' };

function grow(word: string, age: number): string {
  return age === 0 ? word : grow([...word].map((letter) => rules[letter] ?? letter).join(''), age - 1);
}

function leaf(t: Turtle, size: number) {
  t.speed(0).penUp();
  t.fillColor({ from: [0, 0], to: [size, 0], colors: ['#123f45', t.random(0, 1) ? '#3f8f78' : '#9cc088'] });
  t.fill(() => t.curveTo(size, 0, [size * 0.4, size * 0.4]).curveTo(0, 0, [size * 0.4, -size * 0.4]));
}

function flower(t: Turtle, size: number) {
  t.speed(0).penColor({ center: [0, 0], radius: size, colors: ['#a8222f', '#e8503f', '#ff8f6b'] });
  for (let i = 0; i < 5; i++) t.local({ heading: i * 72 }, () => t.teleport(size * 0.6, 0).dot(size * 0.9));
  t.dot(size * 0.45, '#ffe9a8');
}

function plant(turtle: Turtle, seed: string, age: number) {
  const t = turtle.extend({ leaf, flower });
  const blooms: [number, number][] = [];
  t.setHeading(90).penDown().penColor('#24494a').penSize(age).speed(10);
  for (const letter of grow(seed, age)) {
    if (letter === 'F') t.forward(t.random(6, 9)).left(t.random(-5, 5));
    if (letter === '+') t.left(t.random(24, 42));
    if (letter === '-') t.right(t.random(24, 42));
    if (letter === '[') t.save().penSize(t.pen().size * 0.75);
    if (letter === ']') t.restore();
    if (letter === 'X') t.leaf(t.random(13, 23));
    if (letter === 'X' && t.random(1, 8) === 1) blooms.push(t.position());
  }
  // The flowers come last, so that no leaf hides one.
  for (const bloom of blooms) t.teleport(bloom).flower(t.random(6, 9)).wait(0.05);
}

function vase(t: Turtle) {
  t.fillColor('#5c2f2040').fill(() => t.teleport(14, 0).ellipse(110, 12));
  const outline = () =>
    t.teleport(-15, 84).curveTo(-28, 0, [-4, 54], [-80, 46]).setX(28).curveTo(15, 84, [80, 46], [4, 54]);
  t.fillColor({ center: [-18, 44], radius: 66, colors: ['#4a86ad', '#172f55'] }).fill(outline);
  t.local({ clip: outline }, () => {
    t.penDown().penColor('#fff3dc').penSize(2.5).teleport(-50, 44).curveTo(50, 44, [0, 32]);
    t.penSize(5).penDash(0, 9).teleport(-50, 34).curveTo(50, 34, [0, 22]);
  });
}

function shelf(t: Turtle) {
  t.penUp().dot(350, { from: [0, 170], to: [0, -150], colors: ['#f7c574', '#f9e3c0'] });
  t.fillColor({ from: [0, -155], to: [0, -200], colors: ['#e5b88f', '#cf9468'] });
  t.teleport(0, -180).fill(() => t.rectangle(600, 50));
  t.local({ x: -234, y: -178, scale: 0.55 }, vase).teleport(-234, -132).use(plant, '[+X][-X]X', 2);
  t.local({ x: 234, y: -178, scale: 0.7 }, vase).teleport(234, -120).use(plant, 'X', 3);
  t.local({ y: -178 }, vase).teleport(0, -95).use(plant, '[+X][-X]X', 4);
}

export default draw(shelf, { width: 600, height: 400, background: '#fcf1de', title: 'Plant' });
