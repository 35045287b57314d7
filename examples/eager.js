// A bot for Battle of the Gods that battles whenever it can, and never arms a rival.
//
//     mythtable arena gods --bots "exec:node examples/eager.js,random,random"

const worth = (move, seat) => {
  if (move.kind === "equip") return move.seat === seat ? 1 : -1;
  return ["place", "cast", "use"].includes(move.kind) ? 1 : 0;
};

// Math.random takes no seed, so games that use it cannot be repeated.
let luck = 0;
const random = () => {
  luck = (Math.imul(luck, 1664525) + 1013904223) >>> 0;
  return luck / 2 ** 32;
};

function answer(message) {
  if (message.type === "hello") {
    luck = message.seed;
    return { name: "Eager", games: ["gods"] };
  }
  const scores = message.moves.map((move) => worth(move, message.view.seat) + random());
  return { move: message.moves[scores.indexOf(Math.max(...scores))].text };
}

import("node:readline").then(async ({ createInterface }) => {
  for await (const line of createInterface({ input: process.stdin })) {
    console.log(JSON.stringify(answer(JSON.parse(line))));
  }
});
