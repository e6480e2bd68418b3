/** A shared game travels in the fragment, which a browser sends to no server. */
export const SHARE_MARK = '#replay=';
