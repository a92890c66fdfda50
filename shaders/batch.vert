// Quads made afresh each frame: see src/render/batch.h.
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 texel;
layout(location = 2) in vec4 color;
layout(location = 3) in vec4 light;
out vec2 uv;
flat out float layer;
out vec4 tint;
out vec4 haze; // To add, and the mist's melt.

void main() {
    uv = texel.xy;
    layer = texel.z;
    tint = color;
    haze = vec4(0.0);
#if defined(SCREEN)
    gl_Position = vec4(position, 1.0);
#elif defined(DISTANT)
    gl_Position = (view_projection * vec4(position, 0.0)).xyww;
    tint.rgb *= tint.a;
#else
    gl_Position = view_projection * vec4(position, 1.0);
#endif
#ifdef LIT
    Mist mist = mist_at(position, light.x);
    tint.rgb *= light_color(light, SHADING_EVEN, 1.0) * mist.clear;
    haze = vec4(mist.haze, mist.melt);
#endif
#ifdef CLOUD
    tint = vec4(mix(sky_color(normalize(position)), color.rgb, max(color.a, reach.w)), color.a * reach.w);
#endif
}
