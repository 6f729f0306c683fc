import { mount } from 'svelte';
import App from './App.svelte';
import { language } from './text/language';
import './ui/theme.css';

document.documentElement.lang = language;
mount(App, { target: document.body });
