#ifdef LUMPS
in vec4 tint, haze;
in vec3 grain; // In blocks.
#else
uniform sampler2D far, farther; // This level's picture, and the next one's.
in vec4 place, light, gleam, coarse;
in vec3 haze;
#endif
out vec4 pixel;

void main() {
#ifdef LUMPS
    // Each block of it is a little lighter or darker, as real ones are at that distance.
    float own = fract(dot(floor(grain), vec3(0.8192, 0.671, 0.5497)));
    pixel = vec4(tint.rgb * (1.0 + tint.a * (fract(own * own * 17.0) - 0.5)) + haze.rgb, haze.a);
#else
    vec4 texel = mix(texture(far, place.xy), texture(farther, coarse.xy), place.z);
    float kind = texel.a * 2.0 - 1.0; // See INK_DRY in src/voxel/horizon.h.
    vec3 lit = texel.rgb * (light.rgb + LAMPLIGHT * (max(-kind, 0.0) * light.a));
    lit *= 1.0 + coarse.w * (fract(coarse.z) - 0.5);
    pixel = vec4(mix(eased(lit), lit * gleam.a + gleam.rgb, max(kind, 0.0)) + haze, place.w);
#endif
}
