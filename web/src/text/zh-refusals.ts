import type { Code } from '../generated/protocol';
import type { keys as english, Params } from './en-refusals';

/** Every code is here, since the server's own words are English. */
export const codes: Record<Code, string> = {
  bad_request: '服务器无法接受这个请求，请检查填写的内容。',
  unauthorized: '服务器已不认识你。请刷新页面，以新访客身份继续。',
  not_your_seat: '这不是你的座位。',
  not_found: '没有找到，请检查链接是否完整。',
  stale_ask: '操作送达前局面已经变化，请再看一下。',
  match_full: '座位已满，你仍然可以观战。',
  match_over: '这场对局已经结束。',
  match_not_over: '这场对局还没有结束。',
  too_large: '内容太长，服务器无法接收。',
  illegal_command: '规则不允许这样做。',
  rate_limited: '操作太频繁，请稍后再试。',
  unavailable: '服务器未能保存，请重试。',
  internal: '服务器出错了，请告知服务器管理员。',
};

export const keys: typeof english & { bad_position: () => string } = {
  name_length: () => '名字需要 1 到 40 个字符。',
  name_control: () => '名字不能包含换行或其他控制字符。',
  wrong_code: () => '加入口令不对，请向房主索取。',
  removed: () => '房主已将你移出这场对局，你仍然可以观战。',
  seat_kept: () => '空位都已留给其他玩家，你仍然可以观战。',
  not_creator: () => '只有房主才能这样做。',
  not_seated: () => '只有这场对局的玩家才能这样做。',
  already_started: () => '对局已经开始了。',
  not_started: () => '对局还没有开始。',
  seat_changed: () => '这个座位刚刚有变动，请再看一下。',
  seat_count: ({ min, max }: Params) =>
    min === max ? `这个游戏需要 ${min} 位玩家。` : `这个游戏需要 ${min} 到 ${max} 位玩家。`,
  option_out_of_range: ({ min, max }: Params) => `有一项设置超出范围，应在 ${min} 到 ${max} 之间。`,
  bad_position: () => '设定的练习局面不符合规则。',
  already_out: () => '这个座位已经出局。',
  paused: () => '对局已暂停，请先继续对局。',
  match_failed: () => '这场对局出了故障，无法继续。请告知服务器管理员。',
  rules_missing: () => '服务器缺少这场对局的规则，请告知服务器管理员。',
  chat_length: ({ max }: Params) => `消息需要 1 到 ${max} 个字符。`,
  chat_control: () => '消息不能包含换行或其他控制字符。',
  chat_rate: () => '尚未发出：连发 5 条之后，每 2 秒只能发一条。',
  live_matches: ({ max }: Params) => `你已有 ${max} 场未结束的对局，请先完成或取消一场。`,
  bot_matches: ({ max }: Params) => `你已有 ${max} 场只有机器人的对局，请等其中一场结束。`,
  no_takebacks: () => '这个游戏不能悔棋。',
  nothing_to_take_back: () => '你没有可以悔的棋。',
  takeback_reveals: () => '这一步之后已有新的信息公开，不能悔棋。',
  bot_away: () => '这个机器人已经离线。',
  bot_present: () => '这个机器人已在对局中。',
  chat_full: () => '这场对局的聊天记录已满，无法再发言。',
  unknown_command: () => '游戏无法识别这个操作，请刷新页面后重试。',
};
