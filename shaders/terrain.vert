layout(location = 0) in uvec4 words; // A Vertex: see src/mesh/mesh.h.
uniform vec3 origin;                 // Where the zero of its position lies.
uniform float sinking;               // For details: 1 / the distance at which they have sunk a whole block.
out vec2 uv;
out vec3 tint, haze;
#ifdef SHARED_LAYERS
uniform sampler2D tiles;
flat out vec4 tile; // Its corner, its size and its layer.
#else
flat out float layer;
#endif

const float HAIR = 0.0003; // Of the distance: a sixth of a pixel or so.

void main() {
    ivec3 steps = ivec3(words.x & 0x7FFFu, words.y & 0x3FFFFu, (words.x >> 15) & 0x7FFFu);
    ivec3 hairs = ivec3(equal(steps & 127, ivec3(1))) - ivec3(equal(steps & 127, ivec3(127)));
    vec3 position = vec3(steps - hairs) / 128.0 + origin;
    float distance = length(position);
    position += vec3(hairs) * (distance * HAIR);
    position.y -= smoothstep(0.7, 1.0, distance * sinking);
    gl_Position = view_projection * vec4(position, 1.0);
    gl_ClipDistance[0] = 1.0 - length(position.xz) * fog.x;

    int texture_id = int(words.y >> 18);
    uv = vec2(ivec2(words.z & 0x1FFFu, (words.z >> 13) & 0x1FFFu)) / 256.0;
#ifdef SHARED_LAYERS
    tile = texelFetch(tiles, ivec2(texture_id & 127, texture_id >> 7), 0);
#else
    layer = float(texture_id);
#endif

    vec4 levels = vec4(ivec4(uvec4(words.w, words.w >> 10, words.w >> 5, words.w >> 15) & 31u)) / 30.0;
    vec3 color = vec3(ivec3((words.w >> 20) & 63u, words.w >> 26, words.z >> 26)) / 63.0;
    float corner = 1.0 - 0.17 * float(int(words.x >> 30));
    vec4 mist = fog_at(position);
    tint = color * light_color(levels) * (corner * (1.0 - mist.a));
    haze = mist.rgb * mist.a;
}
