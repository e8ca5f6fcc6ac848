// Follows a book of any game as a front end would, and checks that its events tell one story.
import assert from 'node:assert/strict';

const total = (items, of) => items.reduce((sum, item) => sum + of(item), 0);
const visible = (board) => board.map((reel) => reel.slice(1, -1).map(({ name }) => name));

/**
 * `pays(reels, feature)` is what a board is to pay in hundredths, where `feature` is the running one with its `name`, `book`
 * and `multiplier`. Gives the types of the book's events.
 */
export function follow({ events, payoutMultiplier }, { pays, cap = Infinity }) {
  const [running, awarded] = [[], []];
  let [won, own, multiplier] = [0, 0, 1];
  let [board, boardWin, sticky, hold, isSpin] = [undefined, 0, [], undefined, false];

  function closeBoard() {
    if (board) assert.equal(boardWin, Math.min(cap, multiplier * pays(visible(board), running.at(-1))));
    boardWin = 0;
  }
  function endPlay({ amount }) {
    closeBoard();
    const paid = Math.min(own, cap - won);
    won += paid;
    assert.equal(amount, won);
    if (isSpin) running.at(-1).won += paid;
    [own, multiplier, board, isSpin] = [0, 1, undefined, false];
  }
  const land = ({ coins, left }) => {
    for (const { reel, row } of coins) assert.ok(!hold.coins.some((coin) => coin.reel === reel && coin.row === row));
    hold.coins.push(...coins);
    const isFull = hold.coins.length === hold.cells;
    assert.equal(left, isFull ? 0 : coins.length > 0 ? hold.respins : hold.left - 1);
    hold.left = left;
  };

  const handlers = {
    reveal(event) {
      board = event.board;
      assert.equal(event.gameType, isSpin ? 'freegame' : 'basegame');
      for (const { reel, row } of sticky.splice(0)) assert.equal(board[reel][row].name, 'A');
    },
    stickyCells: ({ positions }) => sticky.push(...positions),
    bookSymbol: ({ name }) => Object.assign(running.at(-1), { book: name }),
    expandSymbols() {},
    updateGlobalMult({ globalMult }) {
      multiplier = globalMult;
    },
    winInfo({ totalWin, wins }) {
      if (totalWin < cap)
        assert.equal(
          total(wins, ({ win }) => win),
          totalWin,
        );
      for (const { symbol, positions } of wins)
        for (const { reel, row } of positions) assert.equal(board[reel][row].name, symbol);
      boardWin += totalWin;
      own += totalWin;
    },
    updateTumbleWin: ({ amount }) => assert.equal(amount, Math.min(cap, own)),
    tumbleBoard({ explodingSymbols, newSymbols }) {
      closeBoard();
      const stays = (reel, row) => !explodingSymbols.some((gone) => gone.reel === reel && gone.row === row);
      const next = board.map((cells, reel) => [...newSymbols[reel], ...cells.filter((_, row) => stays(reel, row))]);
      for (const [reel, cells] of next.entries()) assert.equal(cells.length, board[reel].length);
      board = next;
    },
    awardPay({ amount }) {
      own += amount;
    },
    prizes({ amount }) {
      own += amount;
    },
    holdStart({ coins, left, heights }) {
      hold = { coins: [...coins], left, respins: left, cells: total(heights, (rows) => rows) };
    },
    respin: land,
    holdEnd({ amount, fullGrid }) {
      assert.deepEqual([hold.left, fullGrid !== null], [0, hold.coins.length === hold.cells]);
      own += total(hold.coins, (coin) => coin.amount) + (fullGrid ?? 0);
      assert.equal(amount, Math.min(own, cap - won));
    },
    setWin: ({ amount }) => assert.deepEqual([amount, won + own < cap], [own, true]),
    wincap: ({ amount }) => assert.deepEqual([amount, won + own >= cap], [cap, true]),
    setTotalWin: endPlay,
    freeSpinTrigger: ({ totalFs, feature = 'FREE' }) => awarded.push({ name: feature, total: totalFs }),
    featureTrigger: ({ feature }) => awarded.push({ name: feature }),
    freeSpinRetrigger({ totalFs }) {
      assert.ok(totalFs > running.at(-1).total);
      running.at(-1).total = totalFs;
    },
    enterBonus({ reason }) {
      const place = awarded.findLastIndex(({ name }) => name === reason);
      assert.ok(place >= 0, `nothing has won ${reason}`);
      const [feature] = awarded.splice(place, 1);
      if (feature.total) running.push({ ...feature, played: 0, won: 0 });
    },
    updateFreeSpin({ amount, total }) {
      // Books that are put together from spins have no `enterBonus`.
      if (running.length === 0) handlers.enterBonus({ reason: 'FREE' });
      const feature = running.at(-1);
      assert.deepEqual([amount, total], [feature.played++, feature.total]);
      isSpin = true;
    },
    freeSpinEnd({ amount }) {
      const feature = running.pop();
      if (won < cap) assert.deepEqual([amount, feature.played], [feature.won, feature.total]);
    },
    finalWin: ({ amount }) => assert.deepEqual([amount, running, won < cap ? awarded : []], [won, [], []]),
  };

  for (const [index, event] of events.entries()) {
    try {
      assert.equal(event.index, index);
      handlers[event.type](event);
    } catch (cause) {
      assert.fail(`${cause.message}\nat event ${index} of ${JSON.stringify(events)}`);
    }
  }
  assert.deepEqual([events.at(-1).type, payoutMultiplier], ['finalWin', won]);
  return events.map(({ type }) => type);
}
