"""A home assistant. The house is a few variables, so it runs without any devices."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from sayso import Agent, tool

Room = Literal["kitchen", "living room", "bedroom", "hall"]

brightness = dict.fromkeys(get_args(Room), 0)
climate = {"temperature_c": 19, "target_c": 20, "humidity_percent": 45}
door = {"locked": True}


@tool(effect="write")
def switch_lights(room: Room, state: Literal["on", "off"]) -> str:
    """Turn the lights in a room on or off."""
    brightness[room] = 100 if state == "on" else 0
    return f"The {room} lights are {state}."


@tool(effect="write")
def set_brightness(room: Room, percent: Annotated[int, Field(ge=0, le=100)]) -> str:
    """Set the brightness of the lights in a room."""
    brightness[room] = percent
    return f"The {room} lights are at {percent} percent."


@tool(effect="read")
def light_status(room: Room) -> str:
    """Check whether the lights in a room are on."""
    level = brightness[room]
    return f"The {room} lights are on at {level} percent." if level else f"The {room} lights are off."


@tool(effect="write")
def set_thermostat(degrees: Annotated[int, Field(ge=5, le=30)]) -> str:
    """Set the thermostat to a temperature."""
    climate["target_c"] = degrees
    return f"The thermostat is set to {degrees} degrees."


@tool(effect="read")
def climate_status() -> dict[str, int]:
    """Look up the temperature, thermostat setting and humidity in the house."""
    return climate


@tool(effect="write")
def lock_door() -> str:
    """Lock the front door."""
    door["locked"] = True
    return door_status()


@tool(effect="write", confirm=True)
def unlock_door() -> str:
    """Unlock the front door."""
    door["locked"] = False
    return door_status()


@tool(effect="read")
def door_status() -> str:
    """Check whether the front door is locked."""
    return f"The front door is {'locked' if door['locked'] else 'unlocked'}."


lights = [switch_lights, set_brightness, light_status]
tools = [*lights, set_thermostat, climate_status, lock_door, unlock_door, door_status]
agent = Agent("You are a home assistant.", tools=tools)
