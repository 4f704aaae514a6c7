"""What may be assumed where a problem does not give it: constants of nature, and the properties of materials."""

from collections.abc import Mapping
from types import MappingProxyType

from chalkproof.physics.notation import Given, parse_given

CONSTANTS: Mapping[str, Given] = MappingProxyType(
    {
        given.name: given
        for given in map(
            parse_given,
            (
                "g = 9.8 m/s^2",
                "G = 6.674e-11 N·m^2/kg^2",
                "k_e = 8.99e9 N·m^2/C^2",
                "epsilon_0 = 8.854e-12 F/m",
                "mu_0 = 1.2566e-6 T·m/A",
                "e = 1.602e-19 C",
                "c_0 = 3.00e8 m/s",
                "h_P = 6.626e-34 J·s",
                "k_B = 1.381e-23 J/K",
                "N_A = 6.022e23 1/mol",
                "sigma = 5.67e-8 W/(m^2·K^4)",
                "p_0 = 1.013e5 Pa",
                "R_gas = 8.314 J/(mol·K)",
                "v_cold = 331 m/s",
                "T_ice = 273.15 K",
                "I_0 = 1e-12 W/m^2",
            ),
        )
    }
)
