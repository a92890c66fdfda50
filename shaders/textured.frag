uniform sampler2DArray atlas;
uniform sampler2DArray picture;
in vec2 uv;
flat in float layer;
in vec4 tint, haze;
out vec4 pixel;

void main() {
#ifdef SCREEN
    vec4 texel = vec4(1.0); // Layer -1 is plain, and -2 is the picture.
    if (layer >= 0.0) texel = texture(atlas, vec3(uv, layer));
    else if (layer < -1.5) texel = texture(picture, vec3(uv, 0.0));
#else
    vec4 texel = texture(atlas, vec3(uv, layer));
#endif
    pixel = texel * tint;
#ifdef DISTANT
    pixel.rgb *= texel.a;
#endif
#ifdef LIT
    if (pixel.a < 0.45) discard;
    pixel = vec4(pixel.rgb + haze.rgb, haze.a);
#endif
}
