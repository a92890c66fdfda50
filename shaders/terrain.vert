layout(location = 0) in uvec4 words; // A Vertex: see src/mesh/mesh.h.
uniform vec3 origin;                 // Where the zero of its position lies.
uniform float sinking;               // For details: 1 / the distance at which they have sunk a whole block.
out vec4 place;                      // u, v and layer, and the mist's melt.
centroid out vec3 light, tint, haze; // The tint, unlike the light, spares what is red.
#ifdef SHARED_LAYERS
uniform sampler2D tiles;
flat out vec3 tile; // Its corner and its size.
#endif
#ifdef SHADOWS
centroid out vec3 shade; // What a shadow takes from the light.
out vec3 lit_from; // Its place in the map of shadows.
#endif
#ifdef BLENDED
out vec4 water;  // The position, and the depth from 0 to 1.
out vec4 mirror; // 1 for a liquid's top, how much sky it sees, the mist's clearness, and 1 for any liquid.
#endif

const float HAIR = 0.0003; // Of the distance: a sixth of a pixel or so.

int bits(uint word, int first, int count) { return int(word >> first) & ((1 << count) - 1); }

// Cubes merge along z, so within a chunk the wind on them is linear that way, and no crack opens.
vec2 wind(vec3 at, bool plant) {
    float phase = at.x * (9.0 / 128.0) + (plant ? at.z * (13.0 / 128.0) : at.y * 0.06);
    float row = abs(fract(at.z / 32.0) * 4.0 - 2.0) - 1.0;
    float slow = wave(moment.x * (72.0 / 256.0) - phase);
    float quick = wave(moment.x * (131.0 / 256.0) + 3.0 * phase);
    return vec2(slow + 0.4 * row * quick, 0.5 * quick - 0.4 * row * slow) * (moment.y * (plant ? 1.0 : 0.45));
}

void main() {
    ivec3 steps = ivec3(bits(words.x, 0, 15), bits(words.y, 0, 18), bits(words.x, 15, 15));
    ivec3 hairs = ivec3(equal(steps & 127, ivec3(1))) - ivec3(equal(steps & 127, ivec3(127)));
    vec3 in_cell = vec3(steps - hairs) / 128.0, position = in_cell + origin;
    int shading = bits(words.z, 21, 3);
    bool liquid = bits(words.z, 0, 8) == 0, flag = bits(words.z, 24, 1) != 0;
    float distance = length(position);
    position += vec3(hairs) * (distance * HAIR);
    position.y -= smoothstep(0.7, 1.0, distance * sinking);
    if (flag && !liquid) position.xz += wind(in_cell, shading >= SHADING_EVEN);
#ifdef CASTING
    gl_Position = sunward * vec4(position, 1.0);
#else
    gl_Position = view_projection * vec4(position, 1.0);
#endif
    gl_ClipDistance[0] = 1.0 - length(position.xz) * reach.x;

    vec2 uv = vec2(bits(words.z, 0, 8), bits(words.z, 8, 8)) / 256.0;
    float repeats = float(bits(words.z, 16, 4));
    uv += bits(words.z, 20, 1) == 0 ? vec2(repeats, 0.0) : vec2(0.0, repeats);
    if (liquid) {
        vec2 flow = vec2(bits(words.z, 8, 4), bits(words.z, 12, 4)) - 8.0;
        float speed = shading == SHADING_GLOWS ? 1.0 / 16.0 : 1.0 / 4.0; // What is molten is thick.
        uv = (flag ? vec2(in_cell.x + in_cell.z, -in_cell.y) : in_cell.xz) - fract(flow * (speed * moment.x));
    }
    int texture_id = bits(words.y, 18, 14);
#ifdef SHARED_LAYERS
    vec4 found = texelFetch(tiles, ivec2(texture_id & 127, texture_id >> 7), 0);
    tile = found.xyz;
    float layer = found.w;
#else
    float layer = float(texture_id);
#endif

    vec4 levels = vec4(bits(words.w, 0, 5), bits(words.w, 10, 5), bits(words.w, 5, 5), bits(words.w, 15, 5));
    levels /= 30.0;
    vec3 color = vec3(bits(words.w, 20, 6), bits(words.w, 26, 6), bits(words.z, 26, 6));
    bool of_biome = bits(words.z, 25, 1) != 0;
    float corner = liquid ? 1.0 : 1.0 - 0.16 * float(bits(words.x, 30, 2));
    Mist mist = mist_at(position, levels.x);
    vec3 kept = (of_biome ? vec3(1.0) : color / 63.0) * (corner * mist.clear);
    light = light_color(levels, shading, 1.0) * kept;
#ifdef SHADOWS
    // They fade before the map ends, and before the horizon, which has none.
    shade = (light - light_color(levels, shading, 0.0) * kept * 0.72) * ((1.0 - smoothstep(96.0, 126.0, distance)) * min(4.0 * direct.r, 1.0) * square(levels.x));
    vec3 out_of = shading < SHADING_EVEN ? vec3(equal(ivec3(shading >> 1), ivec3(0, 1, 2))) * float((shading & 1) * 2 - 1) : beam.xyz;
    lit_from = (sunward * vec4(position + out_of * 0.06, 1.0)).xyz * 0.5 + 0.5;
#endif
    tint = of_biome ? color / 32.0 - 1.0 : vec3(0.0);
    haze = mist.haze;
    place = vec4(uv, layer, mist.melt);
#ifdef BLENDED
    bool top = liquid && !flag && shading != 2;
    water = vec4(position, top ? float(bits(words.z, 16, 5)) / 31.0 : 0.25);
    mirror = vec4(top, square(levels.x), mist.clear, liquid);
#endif
}
