uniform sampler2DArray atlas;
in vec2 uv;
in vec3 tint, haze;
#ifdef SHARED_LAYERS
flat in vec4 tile;
#else
flat in float layer;
#endif
out vec4 pixel;

void main() {
#ifdef SHARED_LAYERS
    // A merged quad repeats its texture, and the jump from one repeat to the next must not choose the mipmap.
    vec2 within = tile.xy + min(fract(uv), 0.999) * tile.z;
    vec4 texel = textureGrad(atlas, vec3(within, tile.w), dFdx(uv) * tile.z, dFdy(uv) * tile.z);
#else
    vec4 texel = texture(atlas, vec3(uv, layer));
#endif
#ifdef CUT_OUT
    if (texel.a < 0.45) discard;
#endif
    pixel = vec4(texel.rgb * tint + haze, texel.a);
}
