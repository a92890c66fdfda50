uniform sampler2DArray atlas;
in vec2 uv;
flat in float layer;
in vec3 tint, haze;
out vec4 pixel;

void main() {
    vec4 texel = texture(atlas, vec3(uv, layer));
#ifdef CUT_OUT
    if (texel.a < 0.45) discard;
#endif
    pixel = vec4(texel.rgb * tint + haze, texel.a);
}
