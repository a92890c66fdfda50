uniform sampler2DArray atlas;
uniform float least_alpha; // Anything less is a hole.
in vec4 place;
centroid in vec3 light, tint, haze;
#ifdef SHARED_LAYERS
flat in vec3 tile;
#endif
out vec4 pixel;

#ifdef SHADOWS
uniform sampler2DShadow sunlight;
centroid in vec3 shade;
in vec3 lit_from;

vec3 own_light() {
    float lit = textureOffset(sunlight, lit_from, ivec2(-1, 0)) + textureOffset(sunlight, lit_from, ivec2(1, 0)) +
                textureOffset(sunlight, lit_from, ivec2(0, -1)) + textureOffset(sunlight, lit_from, ivec2(0, 1));
    return light - shade * (1.0 - 0.25 * lit);
}
#else
vec3 own_light() { return light; }
#endif

#ifdef BLENDED
uniform vec3 origin;
in vec4 water, mirror;

const float OPAQUE_FROM = 40.0; // Where the deepest water hides its bed: LID_DISTANCE in src/render/terrain/sight.c.

// The slope of the ripples, in steps the size of a texel so that they match the art. Each wave bends the next,
// which hides that they repeat, and the finer ones give out before they are too small to draw.
vec2 ripples(vec2 at, float nearness) {
    at = floor(at * 16.0) / 16.0;
    float drift = wave(dot(at, vec2(5.0, -8.0) / 128.0) + moment.x * (16.0 / 256.0));
    float swell = wave(dot(at, vec2(31.0, 17.0) / 128.0) + moment.x * (52.0 / 256.0) + 0.5 * drift);
    float lap = wave(dot(at, vec2(-29.0, 67.0) / 128.0) + moment.x * (84.0 / 256.0) + 0.3 * (swell - drift));
    float chop = wave(dot(at, vec2(157.0, -51.0) / 128.0) + moment.x * (120.0 / 256.0) + 0.4 * (lap + drift));
    return vec2(0.5, 0.35) * (swell * min(0.3 + 24.0 * nearness, 1.0)) +
           vec2(-0.4, 0.75) * (lap * min(24.0 * nearness, 1.0)) +
           vec2(0.7, -0.3) * (chop * min(14.0 * nearness, 1.0));
}

vec4 liquid(vec4 texel) {
    float nearness = inversesqrt(dot(water.xyz, water.xyz)), depth = water.w, top = mirror.x;
    vec3 ray = water.xyz * nearness;
    vec2 slope = ripples(water.xz - origin.xz, nearness) * top;
    float rough = 0.05 + 0.45 * moment.y, tilt = dot(ray.xz, slope) * rough, steep = abs(ray.y - tilt);

    // Each colour is absorbed by its own measure, so depth darkens the water and makes it purer.
    float deep = min(depth * (2.3 - 1.3 * depth), 1.0);
    vec3 shallow = texel.rgb * (2.05 - 1.15 * texel.rgb);
    vec3 body = mix(shallow, texel.rgb * (0.62 + 0.2 * texel.rgb), deep) * (1.0 + slope.y * rough);
    float foam = step(depth + slope.y * 0.016, 0.085) * top;
    body = mix(body, vec3(1.0), foam * 0.4) * own_light();

    // It hides its bed where it is deepest, and wherever it is seen at a slant, but neither from near by.
    // src/render/terrain/sight.c and skyline.c count on both.
    float near = clamp(nearness * OPAQUE_FROM - 1.0, 0.0, 1.0);
    float alpha = mix(texel.a * (0.9 - 0.33 * top), 1.0 - 0.12 * near, deep * top);
    alpha = mix(1.0, alpha, clamp(max(near, abs(ray.y) * 5.0 - 1.0), 0.0, 1.0));
    // So it does where it meets the horizon's water, which has none.
    alpha = mix(alpha, 1.0, reach.w * smoothstep(0.45, 0.95, length(water.xz) * reach.x));

    vec3 bounced = normalize(vec3(ray.xz + slope * (2.0 * rough * steep), abs(steep - tilt)).xzy);
    vec3 off = (bounced - beam.xyz) * vec3(1.0, 0.5, 1.0); // The sun's road is longer than it is wide.
    float glint = square(clamp(1.0 - 150.0 * dot(off, off), 0.0, 1.0)) * mirror.y;
    vec3 seen = mix(body, (sky_color(bounced) + direct.rgb * (2.4 * glint)) * mirror.z, mirror.y);
    float slant = max(1.0 - 1.1 * steep, 0.0);
    float shine = min(0.05 + 0.8 * slant * square(slant) + glint * direct.r, 1.0) * top;
    // From below it is a bright window overhead, and further off a mirror of the murk.
    if (ray.y > 0.0 && top > 0.5) {
        float window = clamp(steep * 3.0 - 0.6, 0.0, 1.0);
        body = mix(shallow, vec3(0.9), window * (0.3 + 0.2 * slope.x)) * light * (1.0 + 0.12 * slope.y);
        alpha = 1.0 - 0.45 * window;
        shine = 0.0;
    }
    float both = alpha + shine - alpha * shine;
    return vec4(mix(body, seen, shine / max(both, 0.001)), both);
}
#endif

void main() {
#ifdef SHARED_LAYERS
    // A merged quad repeats its texture, and the jump from one repeat to the next must not choose the mipmap.
    vec2 within = tile.xy + min(fract(place.xy), 0.999) * tile.z;
    vec4 texel = textureGrad(atlas, vec3(within, place.z), dFdx(place.xy) * tile.z, dFdy(place.xy) * tile.z);
#else
    vec4 texel = texture(atlas, place.xyz);
#endif
#ifdef CASTING
    if (texel.a < 0.45) discard;
#elif !defined(BLENDED)
    if (texel.a < least_alpha) discard;
#endif
    texel.rgb *= 1.0 + tint * clamp((texel.g - texel.r) * 12.0 + 1.0, 0.0, 1.0);
#ifdef BLENDED
    pixel = mirror.w > 0.5 ? liquid(texel) : vec4(texel.rgb * own_light(), texel.a);
    pixel = vec4(pixel.rgb + haze, water.y > 0.0 ? pixel.a * (1.0 - place.w) : pixel.a);
#else
    pixel = vec4(eased(texel.rgb * own_light()) + haze, place.w); // The sky reads the alpha: see src/render/sky/sky.h.
#endif
}
