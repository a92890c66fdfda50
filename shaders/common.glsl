// Put in front of every shader. Positions are relative to the eye.
layout(std140) uniform Frame {
    mat4 view_projection;
    vec4 zenith, horizon;
    vec4 glow;     // The colour round a low sun, and its strength.
    vec4 sun;      // The direction to it.
    vec4 daylight; // The colour of full sky light.
    vec4 fog;      // 1 / the distance at which it is whole, where it begins as a share of that, and 1 in a liquid.
};

vec3 sky_color(vec3 direction) {
    float low = 1.0 - max(direction.y, 0.0);
    low *= low;
    low *= low;
    float toward = max(dot(direction, sun.xyz), 0.0);
    vec3 color = mix(zenith.rgb, horizon.rgb, low);
    return mix(color, glow.rgb, glow.a * low * (0.15 + 0.85 * toward * toward));
}

// Fog ends in the very colour of the sky behind it, so the edge of the world never shows. In air it goes by
// distance over the ground, so that the land stays in sight from high above.
vec4 fog_at(vec3 position) {
    float far = length(vec3(position.x, position.y * fog.z, position.z)) * fog.x;
    float amount = min(0.14 * far + 0.86 * smoothstep(fog.y, 1.0, far), 1.0);
    return vec4(sky_color(normalize(position)), amount);
}

// Levels are from 0 to 1: the sky's, then red, green and blue.
vec3 light_color(vec4 levels) {
    vec4 curve = levels * (0.22 + 0.78 * levels);
    vec3 sky = curve.x * daylight.rgb;
    return 0.045 + 0.955 * (sky + curve.yzw * (1.0 - sky));
}
