/** The models and pictures that only `medium` and `high` fetch, after their first picture. */
export const STREAMED_FILE = /-(?:medium|high)\.(?:webp|glb)$/;
