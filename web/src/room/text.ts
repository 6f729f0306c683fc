import { localise } from '../text/language';

const en = {
  title: 'Waiting for players',
  open: (count: number) =>
    count === 1
      ? 'The match starts when one more player joins.'
      : `The match starts when ${count} more players join.`,
  link: 'Invitation link',
  copy: 'Copy',
  copied: 'Copied.',
  copyByHand: 'The link is selected: copy it from there.',
  onlyHere:
    'This link works only on this computer. To let other devices in, start the server with --listen 0.0.0.0:8080.',
  code: 'Join code',
  join: 'Join the match',
  orWatch: 'Or stay on this page to watch.',
  cancel: 'Cancel the match',
  cancelBody: 'The invitation will stop working.',
  keep: 'Keep waiting',
};

export const words = localise({ en, zh: en });
