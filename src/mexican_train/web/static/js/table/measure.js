// Shares the page between the board and the hand, since both are laid out in code.

import { measureBoard } from "../board/board.js";
import { cellCounts, comfortableHeight } from "../hand/layout.js";

// What the hand leaves for the board: each of its rows of lanes, at a finger's height.
const LANE = 47;

/** Call after drawing. @param {number} trains @param {string[][]} groups of the hand */
export function measure(trains, groups) {
  const board = document.getElementById("board");
  return board && { boardSize: measureBoard(), handSize: handSpace(board, trains, groups) };
}

/** @param {HTMLElement} board @param {number} trains @param {string[][]} groups */
function handSpace(board, trains, groups) {
  const hand = document.getElementById("hand");
  if (!hand) return { width: 0, height: 0 };
  const { width, height, left } = hand.getBoundingClientRect();
  const isBeside = left >= board.getBoundingClientRect().right - 1;
  if (isBeside) return { width: Math.floor(width), height: Math.floor(height) };
  const shared = board.getBoundingClientRect().height + height;
  const folded = Math.ceil((trains + 1) / 2);
  const lanes = trains <= 5 ? trains : folded;
  const usual = shared - Math.max(lanes * LANE + 4, shared * (width >= 700 ? 0.66 : 0.36));
  // A huge hand may take more, until the board is down to two columns of lanes.
  const wanted = width < 700 ? comfortableHeight(cellCounts(groups), width) : 0;
  const most = shared - (folded * LANE + 4);
  const room = Math.max(90, usual, Math.min(wanted, most));
  return { width: Math.floor(width), height: Math.floor(room) };
}
