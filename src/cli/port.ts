/** A browser keeps what a user saves by port, so `npm start` and `serve` share this one and never pick another. */
export const PORT = 4724;
