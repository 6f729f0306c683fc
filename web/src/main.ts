import { mount } from 'svelte';
import App from './App.svelte';
import { guardPresses } from './shell/guard';
import { languageTag } from './text/language';
import './ui/theme.css';

document.documentElement.lang = languageTag;
guardPresses();
mount(App, { target: document.body });
