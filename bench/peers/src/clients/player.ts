import type { Position } from '../four.js';
import { Socket } from './socket.js';

export type Match = [Player, Player];

/** Creates a match, and resolves once both players have its opening position. */
export type OpenMatch = () => Promise<Match>;

export const closeMatch = (match: Match) => match.forEach((player) => player.close());

/**
 * One seat's socket, on loopback. So that the driver costs every server about the same, a player
 * reads no more of a message than it needs to play on, and decodes the rest only in `view`.
 */
export abstract class Player {
  /** Called with the size of each message that tells of a move. */
  onUpdate: (bytes: number) => void = () => {};
  /** Resolves with the opening position's arrival. */
  readonly seated: Promise<this>;
  protected readonly socket: Socket;
  protected markSeated = () => {};
  private failure?: Error;
  private report: (error: Error) => void = () => {};

  constructor(port: number, path: string) {
    this.socket = new Socket(port, path, {
      onOpen: () => this.opened(),
      onMessage: (data) => this.receive(data),
      onClose: (cause) => {
        this.closed();
        this.report((this.failure = cause));
      },
    });
    this.seated = new Promise((resolve, reject) => {
      this.markSeated = () => resolve(this);
      this.report = reject;
    });
  }

  /** Sends a move, after `ply` earlier ones. */
  abstract drop(column: number, ply: number): void;

  /** The position as the server last gave it. */
  abstract view(): Position;

  /** Throws if the message is a refusal. */
  protected abstract receive(data: Buffer): void;

  /** Has `report` told of a refusal or a lost socket, even one that came earlier. */
  onFailure(report: (error: Error) => void) {
    this.report = report;
    if (this.failure) report(this.failure);
  }

  close() {
    this.socket.close();
    this.report = () => {};
  }

  protected opened() {}

  protected closed() {}
}
