uniform sampler2DArray atlas;
in vec2 uv;
flat in float layer;
in vec4 tint, haze;
out vec4 pixel;

void main() {
    vec4 texel = texture(atlas, vec3(uv, layer));
    pixel = texel * tint;
#ifdef SCREEN
    if (layer < 0.0) pixel = tint;
#endif
#ifdef DISTANT
    pixel.rgb *= texel.a;
#endif
#ifdef LIT
    if (pixel.a < 0.45) discard;
    pixel = vec4(pixel.rgb + haze.rgb, haze.a);
#endif
}
