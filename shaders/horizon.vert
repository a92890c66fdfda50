// The far land: see src/render/horizon/ground.c.
layout(location = 0) in uvec4 post;  // x and z in squares, which wrap at 256; its height, and the next level's.
layout(location = 1) in vec4 slopes; // Along x and z, and then the next level's.
uniform ivec3 grid;                  // The eye's block, x and z wrapped likewise; and the blocks in a square.
uniform vec3 shift;                  // From the eye to that block's corner, at the world's bottom.
uniform vec2 morph;                  // The distance at which it has become the next level, and 1 / how long that takes.
uniform vec2 parent;                 // What to add to half of its place in its picture, for that in the next level's.
out vec4 place;                      // In its picture; how far it has become the next level; and the mist's melt.
out vec4 light;                      // With what lamps can add.
out vec4 gleam;                      // What water mirrors, and how much of its own colour that leaves.
out vec3 haze;
out vec4 coarse; // Its place in the next level's picture; its height; and how plainly steps show.

void main() {
    int span = 256 * grid.z;
    ivec2 own = ((ivec2(post.xy) * grid.z - grid.xy + span / 2) & (span - 1)) - span / 2;
    float turned = clamp((length(vec2(own) + shift.xz) - morph.x) * morph.y + 1.0, 0.0, 1.0);
    // Each odd post slides onto the even one beside it, so where two levels meet they have the very same corners.
    vec2 blocks = vec2(own) - vec2((ivec2(post.xy) & 1) * grid.z) * turned;
    vec3 position = vec3(blocks.x, mix(float(post.z), float(post.w), turned) / 32.0, blocks.y) + shift;
    // Its inner rim curls down behind the real blocks, so that nothing is seen under it.
    position.y -= reach.z * clamp(1.94 - 2.0 * length(position.xz) / max(reach.z, 1.0), 0.0, 0.25);
    gl_Position = behind_blocks(position);

    // It is lit as steps would be: by their tops and their sides, as much of each as the eye sees.
    vec3 ray = normalize(position);
    vec2 slope = mix(slopes.xy, slopes.zw, turned);
    slope *= abs(slope) * 4.0;
    vec3 seen = max(vec3(slope.x * ray.x, -ray.y, slope.y * ray.z), 0.0) + vec3(0.0, 0.12, 0.0);
    seen /= seen.x + seen.y + seen.z;
    vec3 facing = clamp(vec3(-sign(slope.x), 1.0, -sign(slope.y)) * beam.xyz * 0.72 + 0.32, 0.2 * beam.y, 1.0);
    // Steps shade each other, and more so on a slope that is turned from the sun.
    float sunny = clamp(0.75 + 0.9 * dot(normalize(vec3(-slope.x, 1.0, -slope.y)), beam.xyz) - 0.65 * beam.y, 0.35, 1.05);
    vec3 day = ambient.rgb * (dot(seen, vec3(0.75, 1.0, 0.83)) * (0.8 + 0.2 * sunny)) + direct.rgb * (dot(seen, facing) * sunny);
    Mist mist = mist_at(position, 1.0);
    light = vec4(max(day, gloom.rgb), max(1.0 - 0.92 * day.g, 0.0)) * mist.clear;
    haze = mist.haze;

    vec3 bounced = vec3(ray.x, abs(ray.y) + 0.02, ray.z), off = (bounced - beam.xyz) * vec3(1.0, 0.3, 1.0);
    float glint = square(clamp(1.0 - 90.0 * dot(off, off), 0.0, 1.0)) * 0.5;
    float slant = max(1.0 - 1.1 * bounced.y, 0.0), shine = min(0.05 + 0.8 * slant * square(slant) + glint * direct.r, 1.0);
    gleam = vec4((sky_color(bounced) + direct.rgb * (2.4 * glint)) * (shine * mist.clear), 1.0 - shine);
    place = vec4((blocks + vec2(grid.xy)) / float(span), turned, mist.melt);
    coarse = vec4(place.xy * 0.5 + parent, position.y - shift.y, 0.5 * (1.0 - seen.y) * clamp(1.6 - length(position) / 190.0, 0.0, 1.0));
}
