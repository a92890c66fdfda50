layout(location = 0) in uvec4 words; // A Vertex: see src/mesh/mesh.h.
uniform vec3 origin;                 // Where the zero of its position lies.
uniform sampler2D tiles;             // Each texture's place in the atlas.
out vec2 uv;
flat out float layer;
out vec3 tint, haze;

void main() {
    vec3 position = vec3(ivec3(words.x & 0x7FFFu, words.y & 0x3FFFFu, (words.x >> 15) & 0x7FFFu)) / 128.0 + origin;
    gl_Position = view_projection * vec4(position, 1.0);

    int texture_id = int(words.y >> 18);
    vec4 tile = texelFetch(tiles, ivec2(texture_id & 127, texture_id >> 7), 0);
    uv = tile.xy + vec2(ivec2(words.z & 0x1FFFu, (words.z >> 13) & 0x1FFFu)) / 256.0 * tile.z;
    layer = tile.w;

    vec4 levels = vec4(ivec4(uvec4(words.w, words.w >> 10, words.w >> 5, words.w >> 15) & 31u)) / 30.0;
    vec3 color = vec3(ivec3((words.w >> 20) & 63u, words.w >> 26, words.z >> 26)) / 63.0;
    float corner = 1.0 - 0.17 * float(int(words.x >> 30));
    vec4 mist = fog_at(position);
    tint = color * light_color(levels) * (corner * (1.0 - mist.a));
    haze = mist.rgb * mist.a;
}
