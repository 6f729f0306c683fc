import { localise } from '../text/language';

const en = {
  title: 'Alerts',
  offer: 'Be told when it is your turn?',
  setUp: 'Set up',
  noThanks: 'No',
  turnOn: 'Turn alerts on',
  turnOff: 'Turn alerts off',
  test: 'Send a test',
  testSent: 'A test is on its way. If it does not appear, look at this device’s own settings.',
  standing: {
    off: 'This device can tell you of your turn, an invitation or a round, even with the page closed.',
    turningOn: 'Turning alerts on…',
    pushed: 'On. This device is told when you are wanted, even with the page closed.',
    offInPage: 'This page can tell you of your turn while it is in the background.',
    inPage: 'On. You will be told of your turn while this page is open in the background.',
    pushFailed:
      'On, but only while a match is open in the background. For alerts with the page closed, turn them off and on again. That needs the browser’s push service to be reachable.',
    denied:
      'The browser blocks notifications here. Allow them in its site settings, then try again.',
    install:
      'On an iPhone or iPad, alerts need this page on the Home Screen. Press Share, then Add to Home Screen. Open it from there, sign in if it asks, and turn alerts on.',
    unsupported:
      'This browser cannot show notifications here. The tab’s title and a chime still tell you of your turn.',
  },
  noService: 'The browser could not reach its push service. Try again, or use a webhook.',
  unreachable: 'Nothing answered at that address.',
  gone: 'The address no longer exists.',
  refused: (status: number) => `It was refused, with the status ${status}.`,
  webhook: {
    title: 'Discord or Slack',
    purpose: {
      player: 'Your own alerts can also go to a channel.',
      match: 'A channel can be told whose turn it is in this match, and the result.',
      tournament: 'A channel can be told of each round, and of the winner.',
    },
    address: 'Webhook address',
    where:
      'In Discord: the channel’s settings, Integrations, Webhooks. In Slack: an app’s Incoming Webhooks.',
    add: 'Add and test',
    test: 'Test the webhook',
    remove: 'Remove the webhook',
    goesTo: (host: string) => `Messages go to ${host}.`,
    delivered: (when: string) => `The last one arrived on ${when}.`,
    failed: (when: string) => `The last one failed on ${when}.`,
  },
  refusals: {
    bad_address: 'The server sends only to public addresses that begin with https://, on port 443.',
    alerts_off: 'This server sends no alerts.',
    too_many_webhooks: 'You have too many webhooks. Remove one first.',
    webhook_stranger: 'You can no longer give this a webhook.',
    no_webhook: 'That webhook has been removed.',
    no_push: 'This device is no longer subscribed. Turn alerts off and on again.',
  },
};

const zh: typeof en = {
  title: '提醒',
  offer: '轮到你时提醒你？',
  setUp: '设置',
  noThanks: '不用',
  turnOn: '开启提醒',
  turnOff: '关闭提醒',
  test: '发送测试',
  testSent: '测试已发出。如果没有显示，请检查这台设备的通知设置。',
  standing: {
    off: '即使关闭页面，这台设备也能在轮到你、收到邀请或新一轮开始时提醒你。',
    turningOn: '正在开启提醒…',
    pushed: '已开启。即使关闭页面，需要你时这台设备也会提醒你。',
    offInPage: '页面在后台时，轮到你可以弹出通知。',
    inPage: '已开启。只要页面保持打开，在后台轮到你时就会通知你。',
    pushFailed:
      '已开启，但仅在对局页面于后台打开时有效。若要在关闭页面后也收到提醒，请关闭后重新开启；这需要能连上浏览器的推送服务。',
    denied: '浏览器禁止了本站的通知。请在网站设置中允许，然后重试。',
    install:
      '在 iPhone 或 iPad 上，需要先把本页添加到主屏幕：点“分享”，再点“添加到主屏幕”。从主屏幕打开，必要时登录，然后开启提醒。',
    unsupported: '这个浏览器无法在本站显示通知。轮到你时，仍有标签页标题和提示音提醒你。',
  },
  noService: '浏览器连不上它的推送服务。请重试，或改用 Webhook。',
  unreachable: '该地址没有响应。',
  gone: '该地址已不存在。',
  refused: (status) => `对方拒绝了，状态码为 ${status}。`,
  webhook: {
    title: 'Discord 或 Slack',
    purpose: {
      player: '你的提醒也可以发到一个频道。',
      match: '可以把本局轮到谁以及结果发到一个频道。',
      tournament: '可以把每一轮的开始以及冠军发到一个频道。',
    },
    address: 'Webhook 地址',
    where: 'Discord：频道设置 → 整合 → Webhook。Slack：应用的 Incoming Webhooks。',
    add: '添加并测试',
    test: '测试 Webhook',
    remove: '移除 Webhook',
    goesTo: (host) => `消息会发到 ${host}。`,
    delivered: (when) => `上一条于 ${when} 送达。`,
    failed: (when) => `上一条于 ${when} 发送失败。`,
  },
  refusals: {
    bad_address: '服务器只向以 https:// 开头、使用 443 端口的公网地址发送。',
    alerts_off: '这个服务器不发送提醒。',
    too_many_webhooks: '你的 Webhook 太多了。请先移除一个。',
    webhook_stranger: '你已不能为它设置 Webhook。',
    no_webhook: '该 Webhook 已被移除。',
    no_push: '这台设备的订阅已失效。请关闭提醒后重新开启。',
  },
};

export const words = localise({ en, zh });
