// The few words that the front page needs too.

import { localise } from '../text/language';

const en = {
  title: 'Tournaments',
  mine: 'Your tournaments',
  all: 'All your tournaments',
  organising: 'You organise it',
  round: (nth: number) => `Round ${nth}`,
  formats: { swiss: 'Swiss', round_robin: 'Round robin', knockout: 'Knockout' },
  statuses: {
    open: 'Taking entries',
    playing: 'In play',
    paused: 'Paused',
    finished: 'Finished',
    cancelled: 'Cancelled',
  },
  entries: {
    invited: 'Invited',
    active: 'Entered',
    absent: 'Absent',
    withdrawn: 'Withdrawn',
    removed: 'Removed',
  },
};

const zh: typeof en = {
  title: '比赛',
  mine: '你的比赛',
  all: '你的全部比赛',
  organising: '由你组织',
  round: (nth) => `第 ${nth} 轮`,
  formats: { swiss: '瑞士制', round_robin: '循环赛', knockout: '淘汰赛' },
  statuses: {
    open: '报名中',
    playing: '进行中',
    paused: '已暂停',
    finished: '已结束',
    cancelled: '已取消',
  },
  entries: {
    invited: '已邀请',
    active: '已报名',
    absent: '缺席',
    withdrawn: '已退赛',
    removed: '已移出',
  },
};

export const common = localise({ en, zh });
