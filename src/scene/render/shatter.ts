/** The middles of the shards wind outwards, so that those at the blow are the smallest. */
const MIDDLES = Array.from({ length: 22 }, (_, shard) => {
  const [angle, radius] = [2.4 * shard + 0.5 * Math.sin(7 * shard), 0.06 + (shard / 22) ** 1.35];
  return `vec2(${(radius * Math.cos(angle)).toFixed(3)}, ${(radius * Math.sin(angle)).toFixed(3)})`;
});

/**
 * `shardAt(point)`, of a plate that is struck at the origin and shattered out to about 1: the middle of the point's
 * shard, the distance to the nearest crack, and that crack's own lot from 0 to 1.
 */
export const SHATTER = /* glsl */ `
  vec4 shardAt(vec2 point) {
    const vec2 MIDDLES[${MIDDLES.length}] = vec2[](${MIDDLES.join()});
    vec3 own = vec3(9.0), next = own;
    for (int shard = 0; shard < ${MIDDLES.length}; shard++) {
      vec3 other = vec3(MIDDLES[shard], dot(point - MIDDLES[shard], point - MIDDLES[shard]));
      next = other.z < own.z ? own : other.z < next.z ? other : next;
      own = other.z < own.z ? other : own;
    }
    return vec4(own.xy, 0.5 * (next.z - own.z) / distance(own.xy, next.xy), fract(dot(own.xy + next.xy, vec2(17.3, 29.1))));
  }
`;
