// A theme of your own: four tokens from outer space, built from the home-made shapes in shapes.ts.
import { type Color, defineTheme, type Token, type Turtle } from 'turtleboard';
import { box, eye, moon, oval, planet, rocket, shade, smile, sparkle } from './shapes.ts';

/** Fills the whole square, with a glow in the middle and stars at the edges. */
function sky(t: Turtle, color: Color) {
  t.penUp().use(box, 104, 104, 0, color);
  t.dot(104, '#ffffff12').dot(80, '#ffffff12');
  t.teleport(-38, 38).use(sparkle, 8, 'white').teleport(43, -15).use(sparkle, 5, 'white');
  t.penColor('white').teleport(-10, 46).dot(2).teleport(-44, 19).dot(2).teleport(43, -44).dot(2);
  t.teleport(0, 0);
}

const redRocket: Token = {
  name: 'Rocket',
  draw(t) {
    sky(t, '#12174a');
    t.teleport(25, -33).use(moon, 8);
    t.teleport(3, 4).left(50).use(rocket);
  },
};

const ringedPlanet: Token = {
  name: 'Planet',
  draw(t) {
    sky(t, '#7439b8');
    t.teleport(35, 38).use(moon, 6);
    t.local({ heading: 16 }, () => {
      t.use(planet);
      for (const x of [-10, 10]) t.teleport(x, 7).use(eye, 7.5);
      t.penSize(2).penColor('#1d1740').teleport(0, 0).use(smile, 11);
    });
  },
};

function antennaAndArm(t: Turtle) {
  t.penDown().penColor('#2f9147').penSize(3).teleport(10, 22).curveTo(22, 40, [11, 37]).dot(9, '#f2414f');
  t.teleport(20.5, 41.5).dot(3, 'white');
  t.penSize(6).teleport(14, -38).curveTo(33, -29, [29, -42]);
  for (const heading of [30, 70, 110]) t.penSize(3.5).setHeading(heading).forward(7).back(7);
}

function googlyEye(t: Turtle, size: number) {
  t.dot(size, 'white').teleport(1, -1);
  t.use(eye, size * 0.55);
}

function grin(t: Turtle) {
  t.fillColor('#1d1740').teleport(-14, 0);
  t.fill(() => t.curveTo(14, 0, [0, -3]).curveTo(-14, 0, [11, -19], [-11, -19]));
  t.teleport(0, -11).use(oval, 11, 5, '#ff7d92');
  for (const x of [-5, 5]) t.teleport(x, -3.4).use(box, 4.5, 4.5, 1, 'white');
}

const alien: Token = {
  name: 'Alien',
  draw(t) {
    sky(t, '#ffd680');
    for (const mirror of [false, true]) t.local({ mirror }, antennaAndArm);
    t.teleport(0, -40).use(box, 38, 28, 11, '#7439b8').use(sparkle, 7, 'gold');
    t.teleport(0, 0).dot(62, '#4dbd55').use(shade, 31);
    t.local({ x: -15, y: 22, heading: 35 }, () => t.use(oval, 12, 4, '#b5ef9a'));
    for (const x of [-18, 18]) t.teleport(x, 4).use(googlyEye, 15);
    t.teleport(0, 10).use(googlyEye, 20);
    t.teleport(0, -9).use(grin);
  },
};

function spacesuit(t: Turtle) {
  t.use(box, 74, 28, 14, '#f7f8ff').teleport(0, -8).use(box, 74, 14, 0, '#f7f8ff');
  for (const x of [-21, 21]) t.teleport(x, -1).use(box, 6, 28, 0, '#ff8a2b');
  t.teleport(0, 13).use(box, 44, 12, 5, '#8792bd');
  t.teleport(0, -3).use(box, 25, 10, 3, '#8792bd');
  t.dot(5, 'gold').back(7).dot(5, '#f2414f').forward(14).dot(5, '#7df08a');
}

function face(t: Turtle) {
  t.teleport(0, -2).use(oval, 40, 35, '#d9935f');
  t.fillColor('#5c2e1f').teleport(-20, 0);
  t.fill(() => t.curveTo(20, 0, [-21, 24], [21, 24]).curveTo(6, 11, [11, 3]).curveTo(-20, 0, [-5, 3]));
  for (const x of [-8, 8]) t.teleport(x, -2).use(eye, 6);
  t.penSize(1.8).penColor('#1d1740').teleport(0, -9).use(smile, 10);
}

function helmet(t: Turtle) {
  t.use(box, 76, 20, 6, '#ff8a2b').dot(66, '#f7f8ff').use(shade, 33);
  t.use(box, 53, 43, 20, '#12174a').use(face);
  t.penDown().penSize(2.5).penColor('#ffffffb0').teleport(-22, 5).curveTo(-11, 17, [-20, 14]);
}

const astronaut: Token = {
  name: 'Astronaut',
  draw(t) {
    sky(t, '#22a3dd');
    t.local({ y: -38 }, spacesuit);
    t.local({ y: 9, heading: -7 }, helmet);
  },
};

function moonscape(t: Turtle) {
  t.teleport(0, -1150).dot(2040, '#ffffff10').dot(1960, '#a9aec4');
  for (const [x, y, width] of [
    [-255, -252, 64],
    [-140, -222, 36],
    [-45, -262, 56],
    [55, -228, 44],
    [160, -258, 60],
    [258, -240, 34],
  ]) {
    t.teleport(x, y).use(oval, width, width * 0.3, '#9ba1ba');
  }
}

/** Stars joined by faint lines, as on a chart of the sky. */
function constellation(t: Turtle, ...stars: [x: number, y: number][]) {
  t.penDown().penSize(1.5).penColor('#ffffff28').teleport(stars[0]);
  for (const star of stars) t.goto(star);
  for (const star of stars) t.teleport(star).use(sparkle, 7, '#c9cee2');
}

/** Dusk on the moon. It is gray, because against a black sky the rocket's dark square would look like an empty cell. */
function backdrop(t: Turtle) {
  t.use(box, 700, 600, 0, '#747c9c');
  t.use(constellation, [-315, 225], [-230, 245], [-178, 215], [-120, 175], [-112, 120], [-25, 115], [-10, 178]);
  t.use(constellation, [115, 130], [170, 70], [215, 120], [275, 65], [310, 140]);
  for (let i = 0; i < 60; i++) t.teleport(t.random(-345, 345), t.random(-170, 295)).dot(t.random(2, 4), '#a9aec4');
  t.local({}, moonscape);
}

export default defineTheme({ title: 'Outer Space', tokens: [redRocket, ringedPlanet, alien, astronaut], backdrop });
