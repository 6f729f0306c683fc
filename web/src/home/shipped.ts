// What the page adds to the server's account of the games that come with Rondel. Any other game,
// and any option that is not named here, is shown in the words that the game itself supplies.

import type { GameInfo } from '../generated/protocol';
import { translate } from '../text/game';
import { localise } from '../text/language';

interface Translation {
  name: string;
  tagline: string;
  options?: Record<string, [title: string, description: string]>;
}

const zh: Record<string, Translation> = {
  four: { name: '四子棋', tagline: '轮流落子，先把四颗连成一线。' },
  isle: {
    name: '仙岛',
    tagline: '环岛抢地，卡牌和神仙都来帮忙或捣乱。',
    options: {
      max_rounds: ['天数上限', '到达这个天数后，净资产最高者获胜。'],
      start_cash: ['初始现金', '第一位玩家开局时的现金，物价指数以它为基准。'],
    },
  },
  liars_dice: {
    name: '大话骰',
    tagline: '骰子藏在盅里，是接着叫，还是开？',
    options: {
      dice_each: ['每人骰子数', '每位玩家开局时有几颗骰子。'],
      ones_wild: ['1 点万能', '1 点可以算作所叫的任何点数。'],
    },
  },
  tycoon: {
    name: '港城大亨',
    tagline: '买地、盖房、谈交易，把整座港城收入囊中。',
    options: {
      auctions: ['拍卖', '玩家放弃购买的地产，由出价最高者获得。'],
      dealt_deeds: ['开局发放地契', '开局时每位玩家免费获得这么多张地契。'],
      double_salary: ['双倍薪水', '恰好停在起点可领双倍薪水。'],
      jackpot: ['奖池', '税款、罚款和卡牌支出累积起来，归停在休息格的玩家。'],
      max_rounds: ['轮数上限', '到达这个轮数后，净资产最高者获胜。'],
      no_rent_in_jail: ['狱中不收租', '在押的玩家收不到租金。'],
      start_cash: ['初始现金', '每位玩家开局时持有的现金。'],
      uneven_building: ['不必均衡建造', '同组街道可以按任意顺序建造和出售房屋。'],
      unlimited_buildings: ['建筑不限量', '银行的房屋和旅馆永远不会用完。'],
    },
  },
};

const translations = localise<Record<string, Translation>>({ en: {}, zh });

const TAGLINES = new Map([
  ['four', 'Drop your discs, and be first to line up four.'],
  ['isle', 'Race round an island for land, with cards and spirits.'],
  ['liars_dice', 'Bid on dice that you cannot see, or call the bluff.'],
  ['tycoon', 'Buy streets, build and bargain until the port is yours.'],
]);

export type Named = Pick<GameInfo, 'id' | 'name'> & Partial<GameInfo>;

const shipped = (game: string) =>
  Object.hasOwn(translations, game) ? translations[game] : undefined;

export const gameName = (game: Named): string =>
  shipped(game.id)?.name ?? translate(game, game.name) ?? game.name;

export const taglineOf = (game: GameInfo): string | undefined =>
  game.tagline
    ? (translate(game, game.tagline) ?? game.tagline)
    : (shipped(game.id)?.tagline ?? TAGLINES.get(game.id));

export const optionWords = (game: string, key: string) => shipped(game)?.options?.[key];

/** The options that make a game short. Its defaults are its classic rules. */
export const QUICK: Record<string, Record<string, unknown>> = {
  isle: { max_rounds: 30 },
  liars_dice: { dice_each: 3 },
  tycoon: { dealt_deeds: 3, max_rounds: 30 },
};

/** The game that a first visit is offered. */
export const featured = (games: GameInfo[]): GameInfo | undefined =>
  games.find(({ id }) => id === 'tycoon') ?? games[0];
