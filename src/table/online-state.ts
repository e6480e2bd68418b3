/** What only a game on a server has. */
export interface OnlineState {
  readonly connected: boolean;
}
