import Handlebars from 'handlebars/runtime'
import driver from '../../templates/driver.hbs'
import kept from '../../templates/kept.hbs'
import service from '../../templates/service.hbs'
import test from '../../templates/test.hbs'
import tests from '../../templates/tests.hbs'
import { goString } from './literals'

const LAYOUTS = { driver, kept, service, test, tests }

Handlebars.registerHelper('go', goString)
Handlebars.registerPartial('test', Handlebars.template(test))

/** Lays out data as Go. */
export const render = (name: keyof typeof LAYOUTS, view: object): string => Handlebars.template(LAYOUTS[name])(view)
