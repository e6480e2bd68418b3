/**
 * Mordor's sky, which takes the room's place in an ending. It depends only on the line of sight, so the walls, the floor
 * and the table's far edge all dissolve into one picture.
 */
export const SKY = /* glsl */ `
  vec3 skyBehind(vec3 point) {
    vec3 ray = normalize(point - cameraPosition);
    vec2 place = cameraPosition.xy + ray.xy * abs(13.0 * sign(ray.z) - cameraPosition.z) / max(abs(ray.z), 0.3);
    vec2 drifting = place * vec2(0.028, 0.06) + vec2(time * 0.004, 0.3);
    float bank = texture2D(fireMap, drifting).g;
    vec2 curled = drifting * 2.6 + bank * 0.1 - vec2(0.0, time * 0.008);
    float curl = texture2D(fireMap, curled).g;
    float underside = curl - texture2D(fireMap, curled + vec2(0.0, -0.025)).g + 1.5 * (bank - texture2D(fireMap, drifting - vec2(0.0, 0.025)).g);
    vec2 away = (place - vec2(dominion > 0.0 ? TOWER.x : 0.0, 1.2)) / vec2(13.0, place.y > 1.2 ? 4.2 + 2.5 * eruption : 3.4);
    // The West has no fire of its own, and reddens only as the Shadow reaches it.
    float stoked = ray.z < 0.0 ? 0.8 + 0.4 * eruption + 0.5 * max(eye - 1.0, 0.0) : 1.3 * dominion;
    float heat = stoked * exp(-dot(away, away)) * max(0.1 + 0.3 * bank + 0.7 * underside, 0.03);
    return vec3(0.05, 0.04, 0.048) * (0.3 + 1.1 * bank + 0.5 * curl) + vec3(1.15, 0.3 + 0.25 * heat, 0.08) * heat;
  }
`;
